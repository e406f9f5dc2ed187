#include <iostream>
using namespace std;
void hanoi(int n, char from, char to, char aux)
{
    if (n == 0) return;
    hanoi(n, from, aux, to);
    cout << n << ": " << from << " -> " << to << endl;
    hanoi(n - 1, aux, to, from);
}
int main() { hanoi(2, 'A', 'C', 'B'); }
