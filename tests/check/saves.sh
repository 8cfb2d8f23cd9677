#!/usr/bin/env bash
# A game sees its own changes to files, as it would unchecked, and nobody else does. $3 is saver.c.
saver=$(realpath "$3")
# shellcheck source=tests/check/common.sh
source "$(dirname "$0")/common.sh"
program=$evenfall
export HOME=$scratch/home

mkdir -p home real/{slots/old,empty,kept}
echo mine | tee real/{a,b,c,d,e,f,g,h,slots/1,slots/old/2,kept/3,kept/4} >real/target
ln -s target real/link
ln -s kept real/linked
cp -a real unchecked
cat >play <<'END'
set -e
cd "$1"
"$2"
echo more >>link
echo more >>"$PWD/linked/../linked/3"
chmod 400 kept/4
rmdir slots 2>/dev/null && exit 1
mv slots renamed
rm -r renamed/old empty
mkdir -p slots/new
ln -s ../kept/3 slots/5
find . -printf '%p %y\n' | sort
cat target linked/3 slots/5 renamed/1
stat -c %a kept/4
END
bash play unchecked "$saver" >expected

describe() {
    find real -printf '%p %m %T@ %C@\n' | sort
    grep -r '' real | sort
}
before=$(describe)
# shellcheck disable=SC2016 # the launcher expands them
play=(bash -c 'bash play real "$0" 2>&1 | diff expected - >&2 && exec "$toy"' "$saver")
if unshare -Urm true 2>/dev/null; then
    names '' --inputs keys --rates 30,60 -- "${play[@]}"

    # A game that is built on the way is the one that is judged.
    cp "$toy" built
    printf '#!/bin/sh\nexec "%s" euler\n' "$toy" >new
    names euler --inputs keys --rates 10,60 -- sh -c 'cat new >built && ./built'
    cmp built "$toy"

    # Where no namespace may be made, its writes are refused instead.
    cat >confined <<END
#!/bin/sh
exec unshare -Ur sh -c 'echo 0 | tee /proc/sys/user/max_mnt_namespaces >/proc/sys/user/max_user_namespaces &&
    exec "\$0" "\$@"' "$evenfall" "\$@"
END
    chmod +x confined
    evenfall=$scratch/confined
fi
if (($(perl -e 'print syscall(444, 0, 0, 1)') > 0)); then
    cannot_tell 'could write only in its home' -- "${play[@]}"
    # shellcheck disable=SC2016
    names '' --inputs keys --rates 30,60 -- sh -c 'chmod 0 real/a; touch real/b; truncate -s 1 real/c; rm real/d
        mkdir -p "$HOME/locked/in" || exit; exec "$toy"'
else
    cannot_tell 'could not be kept from your files' -- "$toy"
fi
same "$(describe)" "$before"
same "$(ls tmp)" ''
evenfall=$program

cannot_tell 'less logging' -- sh -c 'yes >&2'
same "$(ls tmp)" ''

mkdir 'odd: name'
ln -s tmp by-link
for TMPDIR in "$scratch/odd: name" "$scratch/by-link"; do
    names '' --inputs keys --rates 30,60 -- "$toy"
done
