/* Stands in for conio.h, dos.h and process.h. C may call a function that is not declared. */
#ifdef __cplusplus
extern "C" {
int getch(void);
int _getch(void);
int getche(void);
int _getche(void);
int kbhit(void);
int _kbhit(void);
int cprintf(const char *format, ...);
void clrscr(void);
void delay(unsigned milliseconds);
void textcolor(int colour);
void textbackground(int colour);
}
#endif
