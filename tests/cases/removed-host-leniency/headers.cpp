#include <vector>

int main()
{
	char text[8] = "";
	long size = read(0, text, sizeof text - 1);
	std::vector<int> values(3, 2);

	printf("%ld %d %d\n", size, (int)strlen(text) - 1, std::accumulate(values.begin(), values.end(), 0));
}
