// Tries every pair, which is quick enough only for the small group.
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
    int low = a[0], high = a.back();
    for (int i = 0; i < n; i++)
        for (int k = i + 1; k < n; k++)
            if (a[k] - a[i] < high - low) low = a[i], high = a[k];
    printf("%d\n", high - low);
}
