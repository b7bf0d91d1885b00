// Forgets that two numbers may be equal.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    std::vector<int> a(n);
    for (int &x : a)
        if (scanf("%d", &x) != 1) return 1;
    std::sort(a.begin(), a.end());
    a.erase(std::unique(a.begin(), a.end()), a.end());
    int low = a[0], high = a.back();
    for (size_t i = 1; i < a.size(); i++)
        if (a[i] - a[i - 1] < high - low) low = a[i - 1], high = a[i];
    printf("%d\n", high - low);
}
