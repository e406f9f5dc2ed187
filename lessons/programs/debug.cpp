#include <iostream>
using namespace std;

void hanoi(int n, char from, char to, char aux)
{
    if (n == 1) {
        cout << "disk 1: " << from << " -> " << to << endl;
        return;
    }
    hanoi(n - 1, from, aux, to);
    cout << "disk " << n << ": " << from << " -> " << to << endl;
    hanoi(n - 1, aux, to, from);
}

int main()
{
    hanoi(3, 'A', 'C', 'B');
}
