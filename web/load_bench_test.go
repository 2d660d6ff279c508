package web_test

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// The benchmarks here time themselves: run them with -benchtime=1x, as make bench does.

const bareHandlerSize = "BARE_HANDLER_SIZE"

// serveBare turns the test binary into a server that answers anything with fixed bytes.
func serveBare(size string) {
	length, _ := strconv.Atoi(size)
	body := bytes.Repeat([]byte("x"), length)
	copy(body, `<input type="hidden" name="step" value="1">`)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		panic(err)
	}
	fmt.Printf("http://%s\n\n", listener.Addr())
	panic(http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Length", size)
		_, _ = w.Write(body)
	})))
}

type loadGame struct{ title, name, sit, bet string }

// loadGames lists the tables that the load and size tests use. The first three are the assignments' tables.
var loadGames = []loadGame{
	{"roulette", "roulette", "amount=1000000", "number=17"},
	{"slots", "slots", "amount=1000000&rules=bell", "stake=1"},
	{"craps", "craps", "amount=1000000", "stake=1"},
	{
		"five-chips",
		"roulette",
		"amount=1000000&rules=american",
		bet("red:5 straight-17:2 split-17-20:1 dozen-2:5 corner-1:1"),
	},
	{"layout", "craps", "amount=1000000&rules=casino", bet("field:5 any-craps:1")},
}

// betNonstop makes every tab bet without a pause. It returns the bets a second and the mean size of a reply.
func betNonstop(b *testing.B, tabs []*tab, bet string, duration time.Duration) (rate float64, size int) {
	b.Helper()
	var bets, received atomic.Int64
	began := time.Now()
	concurrently(len(tabs), func(i int) {
		for time.Since(began) < duration {
			received.Add(int64(len(tabs[i].play(bet).body)))
			bets.Add(1)
		}
	})
	return float64(bets.Load()) / time.Since(began).Seconds(), int(received.Load() / bets.Load())
}

// BenchmarkBets alternates between the real server and one that returns fixed bytes, so that other load on the machine
// affects both equally.
func BenchmarkBets(b *testing.B) {
	const players, turns, turn = 64, 5, 2 * time.Second
	for _, game := range loadGames {
		b.Run(game.title, func(b *testing.B) {
			server := startProcess(b, serveCommand(b, b.TempDir(), "--max-rate", "0"))
			var tabs, bareTabs []*tab
			for range players {
				tabs = append(tabs, server.visitor().sit(game.name, game.sit))
			}
			betNonstop(b, tabs, game.bet, turn) // fills every chart, so that replies are at their largest
			_, size := betNonstop(b, tabs, game.bet, turn/4)

			command := exec.Command(os.Args[0])
			command.Env = append(os.Environ(), bareHandlerSize+"="+strconv.Itoa(size))
			bare := startProcess(b, command)
			for _, real := range tabs {
				same := bare.visitor()
				same.client.Jar.SetCookies(same.origin, real.client.Jar.Cookies(real.origin))
				bareTabs = append(bareTabs, same.open(real.path))
			}

			var rate, bareRate float64
			for range turns {
				one, _ := betNonstop(b, tabs, game.bet, turn)
				other, _ := betNonstop(b, bareTabs, game.bet, turn)
				rate, bareRate = rate+one/turns, bareRate+other/turns
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(rate, "bets/s")
			b.ReportMetric(bareRate, "bare/s")
			b.ReportMetric(rate/bareRate, "of-bare")
			b.ReportMetric(float64(size), "B/reply")
			b.ReportMetric(server.peakMegabytes(), "MB")
		})
	}
}

// BenchmarkManyRounds compares posts of one round with posts of a hundred. It then times one player's single bets while
// another posts a thousand rounds at a time.
func BenchmarkManyRounds(b *testing.B) {
	const players, turns, turn = 64, 3, 2 * time.Second
	server := startProcess(b, serveCommand(b, b.TempDir(), "--max-rate", "0"))
	var tabs []*tab
	for range players {
		tabs = append(tabs, server.visitor().sit("roulette", "amount=1000000&rules=american"))
	}
	var single, many float64
	for range turns {
		one, _ := betNonstop(b, tabs, "bet=red", turn)
		hundreds, _ := betNonstop(b, tabs, "bet=red&times=100", turn)
		single, many = single+one/turns, many+100*hundreds/turns
	}
	var watch stopwatch
	concurrently(2, func(i int) {
		if i == 0 {
			betNonstop(b, tabs[:1], "bet=red&times=1000", turn)
			return
		}
		for began := time.Now(); time.Since(began) < turn; tabs[1].step++ {
			watch.time(tabs[1].browser, http.MethodPost, "/roulette/play", tabs[1].form("bet=red"))
		}
	})
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(many, "rounds/s")
	b.ReportMetric(many/single, "x-single")
	b.ReportMetric(watch.milliseconds(0.99), "p99-ms-beside-thousands")
}

type stopwatch struct {
	mu     sync.Mutex
	laps   []time.Duration
	errors int
}

func (s *stopwatch) time(b *browser, method, path, form string) reply {
	began := time.Now()
	r, err := b.try(method, path, form, htmx...)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.laps = append(s.laps, time.Since(began))
	if err != nil || r.status != http.StatusOK && r.status != http.StatusNoContent {
		s.errors++
	}
	return r
}

func (s *stopwatch) milliseconds(quantile float64) float64 {
	slices.Sort(s.laps)
	return s.laps[int(quantile*float64(len(s.laps)-1))].Seconds() * 1000
}

// BenchmarkLectureHall runs the server with its default limits.
func BenchmarkLectureHall(b *testing.B) {
	b.Run("long-run", func(b *testing.B) {
		lectureHall(
			b,
			"game=roulette&amount=1000&rounds=",
			func(student int) string { return "number=" + strconv.Itoa(student%65) },
		)
	})
	b.Run("fair", func(b *testing.B) { lectureHall(b, "lesson=fair", func(int) string { return "" }) })
}

func lectureHall(b *testing.B, terms string, bet func(student int) string) {
	b.Helper()
	const students, seconds = 2_000, 60
	server := startProcess(b, serveCommand(b, b.TempDir()))
	teacher := server.visitor()
	teacher.get(server.teacherLink)
	room := openRoom(teacher, terms)

	began, studentTabs, pollers := time.Now(), make([]*tab, students), make([]*browser, students)
	concurrently(students, func(i int) {
		// Each phone bets on one connection, and polls on another.
		phone := newBrowser(b, &http.Transport{}, server.origin)
		b.Cleanup(phone.client.CloseIdleConnections)
		studentTabs[i] = room.join(phone)
		pollers[i] = newBrowser(b, &http.Transport{}, server.origin)
		pollers[i].client.Jar = phone.client.Jar
		b.Cleanup(pollers[i].client.CloseIdleConnections)
	})
	arrival := time.Since(began)
	room.stage("play")

	var watch stopwatch
	poll := studentTabs[0].reload().find("#student > [hx-get]").AttrOr("hx-get", "")
	began = time.Now()
	concurrently(students+1, func(i int) {
		if i == students {
			for path := "/board/" + room.code + "?v="; time.Since(began) < seconds*time.Second; time.Sleep(300 * time.Millisecond) {
				path = watch.time(teacher, http.MethodGet, path, "").find("#board").AttrOr("hx-get", path)
			}
			return
		}
		for half := range 2 * seconds {
			time.Sleep(time.Until(began.Add(time.Duration(half)*time.Second/2 + time.Duration(i)*time.Second/students)))
			if student := studentTabs[i]; half%2 == 0 {
				watch.time(student.browser, http.MethodPost, student.path+"/play", student.form(bet(i)))
				student.step++
			} else {
				watch.time(pollers[i], http.MethodGet, poll, "")
			}
		}
	})

	board := room.board().want("board-players", strconv.Itoa(students), "board-bets", strconv.Itoa(students*seconds))
	// Within a second of the Look stage starting, every phone polls for its student's place in the class.
	var look stopwatch
	room.stage("look")
	concurrently(students, func(i int) {
		time.Sleep(time.Duration(i) * time.Second / students)
		look.time(pollers[i], http.MethodGet, poll, "")
	})
	if watch.errors+look.errors > 0 {
		b.Errorf("%d of %d requests failed", watch.errors+look.errors, len(watch.laps)+students)
	}
	answerAtOnce(b, room, studentTabs)
	b.ReportMetric(look.milliseconds(0.99), "p99-ms-at-look")
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(arrival.Seconds(), "s-to-arrive")
	b.ReportMetric(watch.milliseconds(0.5), "p50-ms")
	b.ReportMetric(watch.milliseconds(0.99), "p99-ms")
	b.ReportMetric(float64(watch.errors), "errors")
	b.ReportMetric(float64(len(board.body)), "B/board")
	b.ReportMetric(server.peakMegabytes(), "MB")
}

// answerAtOnce has every student answer at the same instant while the board polls. It then times the board at Reveal,
// which marks them all.
func answerAtOnce(b *testing.B, room room, students []*tab) {
	b.Helper()
	var answers, board stopwatch
	var answered atomic.Int64
	concurrently(len(students)+1, func(i int) {
		if i < len(students) {
			answers.time(students[i].browser, http.MethodPost, students[i].path+"/answer",
				"question=p-win&answer="+strconv.Itoa(i%38)+"/38")
			answered.Add(1)
			return
		}
		for done := false; !done; time.Sleep(300 * time.Millisecond) {
			done = answered.Load() == int64(len(students))
			board.time(room.teacher, http.MethodGet, "/board/"+room.code+"?v=", "")
		}
	})
	if answers.errors+board.errors > 0 {
		b.Errorf("%d answers and %d polls of the board failed", answers.errors, board.errors)
	}
	room.stage("reveal")
	began := time.Now()
	revealed := room.board()
	b.ReportMetric(time.Since(began).Seconds()*1000, "ms-to-reveal")
	revealed.mustValue("board-right-p-win")
	b.ReportMetric(answers.milliseconds(1), "ms-for-all-to-answer")
	b.ReportMetric(board.milliseconds(1), "ms-board-while-answering")
}

// BenchmarkPassersBy has players come, bet once and go, and compares the
// server's memory after many of them with that after a few.
func BenchmarkPassersBy(b *testing.B) {
	const workers, few, many = 50, 10_000, 100_000
	server := startProcess(b, serveCommand(b, b.TempDir(), "--max-rate", "0"))
	pass := func(players int) float64 {
		concurrently(workers, func(int) {
			for range players / workers {
				server.visitor().sit("roulette", "amount=10").play("number=1")
			}
		})
		return server.peakMegabytes()
	}
	before, after := pass(few), pass(many-few)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(before, "MB-after-10k")
	b.ReportMetric(after, "MB-after-100k")
}
