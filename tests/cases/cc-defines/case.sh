# Symptom: with CC=nvwrap, "macro names must be identifiers" for -DLIST=1,2, and a $HOME in a -D is expanded.
# Right result: each macro has the value that gcc gives it.
cat > show.c << 'END'
#include <stdio.h>
int list[] = { LIST };
int main(void) { return printf("%d %d %s", list[1], SUM(1, 2), TEXT) < 0; }
END
set -- -Wall -DLIST=1,2 '-DSUM(a,b)=(a+b)' '-DTEXT="$HOME `id`\t\\\n"' show.c
gcc "$@" -o stock
$W "$@" -o app
test "$(./app)" = "$(./stock)"
