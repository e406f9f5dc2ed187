/* The probe puts this before each return statement, to learn the line that a call returns from. */
#ifdef __cplusplus
extern "C" int __hanoi_returning(int line, int gives_value) throw();
#define __HANOI_RETURNING(gives_value)                                                             \
    switch (__builtin_is_constant_evaluated() ? 0 : __hanoi_returning(__LINE__, gives_value))      \
    default:
#else
int __hanoi_returning(int line, int gives_value);
#define __HANOI_RETURNING(gives_value)                                                             \
    switch (__hanoi_returning(__LINE__, gives_value))                                              \
    default:
#endif
