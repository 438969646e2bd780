# Bad input: a profile or a response file is saved with CRLF, a byte order mark, as UTF-16 or in a local code page.
# Right result: the same plan, or a refusal that names the file and the cause.
. ./faults.sh
cat > profile << 'END'
gpu: 8.6
rules:
  - id: own
    add: [-DNAME=中文]
    why: >
      the project
      needs it
END
printf '%s\n' -DA=1 '-I"中 文"' > options

plain() { cat; }
crlf() { sed 's/$/\r/'; }
marked() { printf '\357\273\277' && crlf; }
utf16le() { marked | iconv -f UTF-8 -t UTF-16LE; }
utf16be() { marked | iconv -f UTF-8 -t UTF-16BE; }
unended() { head -c -1; }
fake bin/gcc << 'END'
for word; do case $word in @*) eval "printf '%s\n' $(tr '\r\n' '  ' < "${word#@}")" ;; *) echo "$word" ;; esac; done
END
for form in plain crlf marked utf16le utf16be unended; do
    $form < profile > .nvwrap.yaml
    $form < options > saved
    { NVWRAP_GPU='' $W explain -c k.cu && $W bin/gcc @saved -c a.c; } > $form.txt
    cmp plain.txt $form.txt
done
grep 'NAME=中文.*sm_86' plain.txt
grep -x -e '-I中 文' plain.txt

for encoding in GBK UTF-16LE; do
    iconv -f UTF-8 -t $encoding profile > .nvwrap.yaml
    fails $W -c k.cu 2> err
    grep 'nvwrap\.yaml:[0-9]*: .*save the file as UTF-8' err
done

# Pasted from a web page.
refused() {
    sed "$1" profile > .nvwrap.yaml
    fails $W -c k.cu 2> err
    grep "$2" err
}
refused 's/^  - /\t- /' 'line 3 is indented with a tab'
refused "s/gpu: /gpu:$(printf '\302\240')/" 'line 1 has a no-break space'
refused '1i```yaml' 'line 1 is a Markdown fence'
