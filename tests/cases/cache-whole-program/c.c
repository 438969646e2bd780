int plain(void) { return sizeof(int) == sizeof('a'); }
