/* The headers that some compilers bring in unasked. This also stands in for stdafx.h and pch.h. */
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef __cplusplus
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>
#endif
