int plain(int n) { return n * (n + 1) / 2; }
