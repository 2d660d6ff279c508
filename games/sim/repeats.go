package sim

// A repeats gathers the repeats of values, none of them negative, on their way to a map, because a map is slow beside
// a short run. Each value has one slot, which it shares with others.
type repeats [4096]struct{ value, count int }

// add counts a value. If another value holds its slot, that one is first passed to store with its count.
func (r *repeats) add(value int, store func(value, count int)) {
	slot := &r[uint(value)%uint(len(r))]
	if slot.value != value {
		if slot.count > 0 {
			store(slot.value, slot.count)
		}
		slot.value, slot.count = value, 0
	}
	slot.count++
}

// flush passes every value that it holds to store.
func (r *repeats) flush(store func(value, count int)) {
	for i, slot := range r {
		if slot.count > 0 {
			store(slot.value, slot.count)
			r[i].count = 0
		}
	}
}
