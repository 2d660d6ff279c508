package web_test

import (
	"net/http"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrun-casino/casino/web"
)

// BenchmarkLargeRoom has a teacher work on a room of 500,000 rounds, and reports
// the longest that a bet or a join in another room waits meanwhile.
func BenchmarkLargeRoom(b *testing.B) {
	dir := b.TempDir()
	server := startProcess(b, serveCommand(b, dir, "--max-rate", "0"))
	teacher := server.visitor()
	teacher.get(server.teacherLink)
	large, other := openRoom(teacher, "game=roulette&amount=100000"), openRoom(teacher, "game=roulette&amount=100000")
	large.stage("play")
	other.stage("play")
	concurrently(50, func(i int) {
		student := large.join(server.visitor())
		for range 10 {
			student.play("times=1000&number=" + strconv.Itoa(i))
		}
	})
	server.kill()
	server = startProcess(b, serveCommand(b, dir, "--max-rate", "0"))
	teacher.origin = server.visitor().origin

	timeBetsDuring := func(name string, work func()) {
		var done atomic.Bool
		var longest time.Duration
		concurrently(2, func(i int) {
			if i == 0 {
				work()
				done.Store(true)
			}
			for first := true; i == 1 && (first || !done.Load()); first = false {
				began := time.Now()
				other.join(server.visitor()).play("number=1")
				longest = max(longest, time.Since(began))
				time.Sleep(10 * time.Millisecond)
			}
		})
		b.ReportMetric(longest.Seconds()*1000, "ms-during-"+name)
	}
	timeBetsDuring("load", func() { large.board().want("board-bets", "500000") })
	timeBetsDuring("remove", func() { large.teacherPost("students", "remove=3") })
	timeBetsDuring("delete", func() { large.teacherPost("delete", "") })
	b.ReportMetric(0, "ns/op")
}

// BenchmarkReveal times the board of 32 students who play 20 rounds at unequal stakes.
func BenchmarkReveal(b *testing.B) {
	for name, c := range map[string]struct {
		terms string
		stake func(seat int) int
	}{
		"craps-16-stakes": {"game=craps&rules=standard", func(seat int) int { return 10 + seat%16*490/15 }},
		"craps-32-stakes": {"game=craps&rules=standard", func(seat int) int { return 10 + seat*490/31 }},
		"bell":            {"game=slots&rules=bell", func(seat int) int { return 1 + seat%10 }},
	} {
		b.Run(name, func(b *testing.B) {
			site := openCasino(b, web.Config{})
			room := openRoom(site.teacher(), "amount=100000&"+c.terms)
			room.stage("play")
			for seat := range 32 {
				room.join(site.visitor()).play("times=20&stake=" + strconv.Itoa(c.stake(seat)))
			}
			room.stage("reveal")
			began := time.Now()
			room.board()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(time.Since(began).Seconds()*1000, "ms")
		})
	}
}

// BenchmarkSimulatorMemory reports how far one request for a very large chain raises the server's peak memory.
func BenchmarkSimulatorMemory(b *testing.B) {
	const design = "10:1x2000,2x997,3x499,5x251,7x127,9x101,11x83,13x61," +
		"17x47,19x37,23x29,29x23,31x19,37x17,41x13,43x11,47x7,53x3,59x1,900x0"
	for b.Loop() {
		server := startProcess(b, serveCommand(b, b.TempDir()))
		visitor := server.visitor()
		visitor.get("/simulate")
		before := server.peakMegabytes()
		visitor.get("/simulate?game=spinner&bankroll=6000&goal=11999&runs=100&rules=" + design).
			wantStatus(http.StatusOK)
		b.ReportMetric(server.peakMegabytes()-before, "MB")
	}
}
