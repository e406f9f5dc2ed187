/* Stands in for the parts of windows.h that do not change what a program prints. */
#pragma once
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void *HANDLE;

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE 1
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

#ifdef __cplusplus
extern "C" {
#endif
void Sleep(DWORD milliseconds);
BOOL Beep(DWORD pitch, DWORD milliseconds);
HANDLE GetStdHandle(DWORD which);
DWORD GetTickCount(void);
BOOL SetConsoleCP(unsigned page);
BOOL SetConsoleOutputCP(unsigned page);
BOOL SetConsoleTextAttribute(HANDLE console, WORD colours);
BOOL SetConsoleTitle(const void *title);
BOOL SetConsoleTitleA(const char *title);
#ifdef __cplusplus
}
#endif
