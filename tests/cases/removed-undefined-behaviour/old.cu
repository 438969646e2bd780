struct Node {
	Node *parent;
	int number;

	__attribute__((noinline)) int id()
	{
		return this ? number : 0;
	}
};

static bool wraps(int state)
{
	unsigned expected = state;

	for (int i = 0; i < 1000; i++) {
		state &= 0x7fffffff;
		state = (state * 69069 + 1) & 0x7fffffff;
		expected = (expected * 69069u + 1) & 0x7fffffff;
		volatile int seen = state;

		if ((unsigned)seen != expected)
			return false;
	}
	return true;
}

int main(int argc, char **)
{
	Node *volatile none = 0;

#ifdef USES_UNISTD
	usleep(1);
#endif
	return !wraps(argc) || none->id() != 0;
}
