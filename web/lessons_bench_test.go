package web_test

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/longrun-casino/casino/games/custom/customtest"
)

// BenchmarkFullCarnival compares bets in a room whose booths are as many and as large as they can be, with bets in a
// room on an ordinary custom game. The two take turns.
func BenchmarkFullCarnival(b *testing.B) {
	const booths, players, betsInATurn, turns = 100, 32, 50, 5
	server := startProcess(b, serveCommand(b, b.TempDir(), "--max-rate", "0"))
	teacher := server.visitor()
	teacher.get(server.teacherLink)
	carnival := openRoom(teacher, "lesson=carnival&amount=1000000&min-return=0&max-return=1000&max-price=1000")
	ordinary := openRoom(teacher, "game=custom&amount=1000000&rounds=")
	carnival.stage("play")
	ordinary.stage("play")
	var atBooths, atTable []*tab
	for range players {
		atTable = append(atTable, ordinary.join(server.visitor()))
	}

	// The designs are handed in all at once, while the other room bets.
	var handedIn atomic.Int64
	var meanwhile stopwatch
	owners := make([]*tab, booths)
	for i := range owners {
		owners[i] = carnival.join(server.visitor())
	}
	began := time.Now()
	concurrently(booths+1, func(i int) {
		if i < booths {
			designs := customtest.Largest(i)
			owners[i].handIn(designs[i%len(designs)]).wantStatus(http.StatusOK)
			handedIn.Add(1)
			return
		}
		for p := atTable[0]; handedIn.Load() < booths; time.Sleep(10 * time.Millisecond) {
			p.step = meanwhile.time(p.browser, http.MethodPost, p.path+"/play", p.form("")).step()
		}
	})
	b.ReportMetric(time.Since(began).Seconds(), "s-to-hand-in")
	b.ReportMetric(meanwhile.milliseconds(0.99), "p99-ms-meanwhile")
	carnival.teacherPost("students", "approve=all")
	for range players {
		atBooths = append(atBooths, carnival.join(server.visitor()))
	}

	timeTurn := func(tabs []*tab) float64 {
		began := time.Now()
		concurrently(players, func(i int) {
			for range betsInATurn {
				tabs[i].play("booth=" + strconv.Itoa((i+tabs[i].step)%booths)).wantStatus(http.StatusOK)
			}
		})
		return time.Since(began).Seconds()
	}
	var boothTime, tableTime float64
	for range turns {
		boothTime += timeTurn(atBooths)
		tableTime += timeTurn(atTable)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(players*betsInATurn*turns/boothTime, "bets/s")
	b.ReportMetric(tableTime/boothTime, "of-ordinary")
	b.ReportMetric(server.peakMegabytes(), "MB")
}

// BenchmarkSharedSpin spins one wheel for 2,000 seats of five chips each. Every phone polls once a second.
func BenchmarkSharedSpin(b *testing.B) {
	const students, spins = 2_000, 3
	server := startProcess(b, serveCommand(b, b.TempDir()))
	teacher := server.visitor()
	teacher.get(server.teacherLink)
	room := openRoom(teacher, "lesson=live")
	phones := make([]*tab, students)
	concurrently(students, func(i int) {
		phone := newBrowser(b, &http.Transport{}, server.origin)
		b.Cleanup(phone.client.CloseIdleConnections)
		phones[i] = room.join(phone)
	})
	room.stage("play")

	var commits, deliveries []float64
	for round := 1; round <= spins; round++ {
		concurrently(students, func(i int) {
			chips := fmt.Sprintf("red:%d odd dozen-2 straight-%d street-%d", 1+i%5, 1+i%36, 1+3*(i%11))
			phones[i].putChips(round, bet(chips)).wantStatus(http.StatusOK)
		})
		poll := phones[0].reload().mustFind("#poller").AttrOr("hx-get", "")
		began := time.Now()
		room.spin(round)
		commits = append(commits, time.Since(began).Seconds()*1000)
		committed, next := time.Now(), fmt.Sprintf(`data-testid="round" data-value="%d"`, round+1)
		concurrently(students, func(i int) {
			time.Sleep(time.Until(committed.Add(time.Duration(i) * time.Second / students)))
			if !strings.Contains(phones[i].get(poll, htmx...).body, next) {
				b.Errorf("phone %d did not get round %d", i, round)
			}
		})
		deliveries = append(deliveries, time.Since(began).Seconds())
	}
	room.board().want("board-bets", strconv.Itoa(students*spins))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slices.Max(commits), "ms-to-commit")
	b.ReportMetric(slices.Max(deliveries), "s-to-deliver")
	b.ReportMetric(server.peakMegabytes(), "MB")
}
