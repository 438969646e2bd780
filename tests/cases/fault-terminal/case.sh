# Fault: Ctrl-Z and Ctrl-C at a terminal, in an interactive shell.
# Right result: the compile stops and goes on with its job; Ctrl-C leaves nothing, and a build hears it only once.
. ./faults.sh
need script bash
fake bin/gcc << 'END'
echo half > a.o
echo $$ > compiler
until [ -e go ]; do sleep 0.1; done
echo 'a warning' >&2
END
fake build << 'END'
trap 'echo >> heard' INT
read -r line
echo "$line" > typed
until [ -e heard ]; do sleep 0.1; done
$W --version > /dev/null
END
mkfifo keys
exec 3<> keys
start_job sh -c 'exec script -qc "bash --norc --noediting -i" screen < keys > /dev/null'
type_in() { printf '%b' "$1" >&3; }
is_stopped() { grep -q 'State:.T' "/proc/$(cat compiler)/status"; }

# With tostop, only the terminal's own process group may write to it.
type_in 'stty tostop; PROMPT_COMMAND='\''echo $? >> statuses'\''\n'
has_status() { [ -e statuses ] && [ "$(sed -n "$1p" statuses)" = "$2" ]; }
await has_status 1 0
type_in "$W bin/gcc -c a.c\n"
await test -s compiler
type_in '\032'
await has_status 2 148
await is_stopped
touch go
type_in 'fg\n'
await has_status 3 0
rm go compiler

type_in "$W bin/gcc -c a.c\n"
await test -s compiler
type_in '\003'
await has_status 4 130
test ! -e a.o

type_in "$W ./build\nwords\n"
await test -s typed
type_in '\003'
await has_status 5 0
test "$(wc -l < heard)" = 1

type_in "$W gcc -x c -c - -o typed.o\nint typed;\n\004"
await has_status 6 0
nm typed.o | grep typed
type_in 'exit\n'
wait $job
grep 'a warning' screen
is_empty tmp
