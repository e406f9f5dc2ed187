/* Comes before every C and C++ file: what Windows compilers declare in the standard headers. */
#define __int64 long long
#define _tmain main
#define _TCHAR char

#ifdef __cplusplus
extern "C" {
int scanf_s(const char *format, ...);
int printf_s(const char *format, ...);
int sprintf_s(char *text, __SIZE_TYPE__ size, const char *format, ...);
int strcpy_s(char *to, __SIZE_TYPE__ size, const char *from);
int strcat_s(char *to, __SIZE_TYPE__ size, const char *from);
int fopen_s(struct _IO_FILE **file, const char *path, const char *mode);
char *gets_s(char *line, __SIZE_TYPE__ size = 4096);
char *gets(char *line);
void _sleep(unsigned long milliseconds);
}
#endif
