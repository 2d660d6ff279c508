package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// tuneCollector lets the heap grow by about 40 MB between collections, whatever
// its size. Go's default would collect a quiet server's small heap many times a
// second and double a lecture hall's large one, and a fixed limit would thrash there.
func tuneCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		retune(struct{}{})
	}
}

// retune runs again after each collection, which frees the object that it leaves.
func retune(struct{}) {
	inUse := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(inUse)
	debug.SetGCPercent(growthPercent(inUse[0].Value.Uint64() + inUse[1].Value.Uint64()))
	runtime.AddCleanup(new([64]byte), retune, struct{}{})
}

func growthPercent(inUse uint64) int {
	const growth, least, most = 40 << 20, 38, 800
	return int(min(max(100*growth/max(inUse, 1), least), most))
}
