// The solutions that judge_bench measures against, as they are usually written.
// Usage: usual_solutions poj1067|p2197 [untied]
#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>

using namespace std;

int main(int argc, char **argv)
{
    if (argc > 2) {
        ios::sync_with_stdio(false);
        cin.tie(nullptr);
    }
    if (argc > 1 && string(argv[1]) == "poj1067") {
        for (long long a, b; cin >> a >> b;) {
            cout << (min(a, b) != (long long)(llabs(a - b) * (1 + sqrt(5.0)) / 2)) << '\n';
        }
        return 0;
    }
    int cases = 0;
    for (cin >> cases; cases > 0; cases--) {
        long long sum = 0;
        int count = 0;
        cin >> count;
        for (long long pile; count > 0 && cin >> pile; count--) {
            sum ^= pile;
        }
        cout << (sum != 0 ? "Yes" : "No") << '\n';
    }
}
