show-preload:
	./show
	./python3
	true && ./show
	env ./show
	bash -c './show; echo "[$${LD_PRELOAD-unset}]"'
	echo "[$${LD_PRELOAD-unset}]"

read:
	cat

outer:
	+$(W) $(MAKE) left right
left right:
	touch $@.started
	timeout 60 sh -c 'until test -e left.started -a -e right.started; do sleep 0.1; done'

half:
	touch $@ && exec sleep 60
