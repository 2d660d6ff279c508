package web_test

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/longrun-casino/casino/web"
)

// openTable seats a host named Ann, and some friends.
func openTable(visitor func() *browser, form string, friends ...string) (players []*tab) {
	host := visitor()
	host.get("/friends")
	seat := host.post("/friends", "name=Ann&"+form).wantStatus(http.StatusSeeOther).header.Get("Location")
	players = append(players, host.open(seat))
	for _, name := range friends {
		friend, join := visitor(), "/join/"+path.Base(seat)
		friend.get(join)
		friend.post(join, "name="+url.QueryEscape(name)).wantStatus(http.StatusSeeOther)
		players = append(players, friend.open(seat))
	}
	return players
}

func (t *tab) press(action, form string) reply { return t.post(t.path+"/"+action, form, htmx...) }

var schoolWords = regexp.MustCompile(`(?i)\b(students?|teacher|stages?|marks?|lesson)\b`)

// Seed 7 gives 00 and then 1, which is red.
func TestTheLastReadyDrawsOnce(t *testing.T) {
	c := openCasino(t, web.Config{})
	players := openTable(c.visitor, "game=roulette&rules=american&seed=7", "<b>Bo</b>")
	ann, bo := players[0], players[1]
	ann.press("chips", "round=1&bet=straight-00:1")
	ann.press("ready", "round=1")
	ann.press("chips", "round=1&bet=straight-00:2") // which takes Ready back
	bo.press("ready", "round=1&bet=red:100")
	bo.reload().want("round", "1").wantText("2 on number 00", "has a seed", "<b>Bo</b>")
	bo.press("rebuy", "").wantRefusal("still have tokens")
	concurrently(4, func(i int) { players[i%2].press("ready", "round=1") })
	c.restart()
	bo.reload().want("round", "2", "outcome", "00", "standing-0", "70", "standing-1", "-100", "standing-house", "30")

	ann.press("ready", "round=2&bet=red:5").want("outcome", "1", "round", "3") // Bo has no tokens to wait for
	bo.press("rebuy", "").want("balance", "100", "standing-1", "-100")
	bo.press("ready", "round=3&bet=black:10")
	bo.press("table", "do=end").wantRefusal("Only the host")
	ann.press("table", "do=spin&round=3")
	for _, page := range []reply{bo.reload(), c.visitor().get("/join/" + path.Base(bo.path)), bo.get("/board/" + path.Base(bo.path))} {
		if word := schoolWords.FindString(page.text()); word != "" {
			t.Errorf("a page speaks of %q: %s", word, page.text())
		}
	}
	ann.press("table", "do=end")
	bo.get(bo.path).want("receipt-staked", "110", "standing-1", "-110", "standing-house", "35")

	teacher := c.teacher()
	teacher.get("/teach/rooms/" + path.Base(ann.path)).wantStatus(http.StatusNotFound)
	if strings.Contains(teacher.get("/teach").body, path.Base(ann.path)) {
		t.Error("the table is in the teacher's list")
	}
	teacher.post("/teach/rooms", "lesson=friends").wantStatus(http.StatusUnprocessableEntity)
}

// Seed 107 gives 6+6, 3+6, 3+2 and 6+1: a seven-out on the fourth roll.
func TestASevenOutPassesTheDice(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		players := openTable(c.visitor, "game=craps&rules=casino&seed=107", "Bo", "Cy")
		for round, shooter := range []string{"0", "0", "0", "0", "1", "1"} {
			time.Sleep(5 * time.Second)
			players[2].reload().want("shooter", shooter)
			for _, player := range players {
				player.press("ready", fmt.Sprintf("round=%d&bet=field:1", round+1)).wantStatus(http.StatusOK)
			}
		}
	})
}

func TestAnAbsentHostIsReplacedAndAnIdleTableErased(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		unused, players := openTable(c.visitor, "")[0], openTable(c.visitor, "", "Zebedee", "Cy")
		players[1].press("ready", "round=1&bet=red:1")
		players[2].press("ready", "round=1")
		players[2].press("table", "do=take-over").wantRefusal("away for a minute")
		time.Sleep(61 * time.Second)
		players[2].press("table", "do=take-over").wantStatus(http.StatusOK)
		players[2].press("table", "remove=0").want("round", "2") // nobody is left to wait for
		players[1].post("/history/forget", "")
		if page := players[2].reload().wantText("Player 2"); strings.Contains(page.body, "Zebedee") {
			c.tb.Error("a forgotten player's name is still at the table")
		}
		time.Sleep(time.Hour)
		unused.get(unused.path).wantStatus(http.StatusNotFound)
		players[2].get(players[2].path).wantStatus(http.StatusOK)
	})
}

func TestTablesForFriendsHaveLimits(t *testing.T) {
	c := openCasino(t, web.Config{})
	players := openTable(c.visitor, "", strings.Fields("b c d e f g h i j k")...)
	join, late := "/join/"+path.Base(players[0].path), c.visitor()
	late.get(join)
	for name, reason := range map[string]string{"+ANN": "already called", "": "Type the name", strings.Repeat("x", 21): "20"} {
		late.post(join, "name="+name).wantRefusal(reason)
	}
	late.post(join, "name=Last").wantStatus(http.StatusSeeOther)
	thirteenth := c.visitor()
	thirteenth.get(join)
	thirteenth.post(join, "name=More").wantRefusal("12 seats")

	host := players[0]
	host.post("/friends", "name=Ann&game=slots").wantRefusal("cannot be shared")
	for range 2 {
		host.post("/friends", "name=Ann").wantStatus(http.StatusSeeOther)
	}
	host.post("/friends", "name=Ann").wantRefusal("3 open tables")
	host.press("table", "do=delete")
	host.post("/friends", "name=Ann").wantStatus(http.StatusSeeOther)
}

// Whatever is pressed, the standings add up to 0, each balance agrees with its standing, and everybody pressing Ready
// draws exactly one round.
func TestNoPressSticksATableForFriends(t *testing.T) {
	c := openCasino(t, web.Config{})
	presses := [][2]string{
		{"chips", "bet=BET:5"},
		{"chips", "bet="},
		{"ready", ""},
		{"ready", "bet=BET:5"},
		{"rebuy", ""},
		{"table", "do=spin"},
		{"table", "do=leave"},
		{"table", "do=return"},
		{"table", "do=take-over"},
		{"table", "remove=1"},
		{"table", "restore=1"},
	}
	rapid.Check(t, func(t *rapid.T) {
		game := rapid.SampledFrom([][2]string{{"roulette", "red"}, {"craps", "pass"}}).Draw(t, "game")
		players := openTable(c.visitor, "amount=5&game="+game[0], "Bo", "Cy")
		drawn := func() int { return players[0].reload().number("round") - 1 }
		for range rapid.IntRange(1, 12).Draw(t, "presses") {
			press := rapid.SampledFrom(presses).Draw(t, "press")
			form := strings.Replace(
				press[1],
				"BET",
				game[1],
				1,
			) + "&round=" + strconv.Itoa(
				drawn()+rapid.IntRange(0, 1).Draw(t, "late"),
			)
			if status := rapid.SampledFrom(players).Draw(t, "player").press(press[0], form).status; status >= 500 {
				t.Fatalf("%v: status %d", press, status)
			}
		}
		if rapid.IntRange(0, 9).Draw(t, "restart") == 0 {
			c.restart()
		}
		players[2].press("table", "do=return")
		players[2].press("rebuy", "")
		before := drawn()
		for _, player := range players {
			player.press("ready", "round="+strconv.Itoa(before+1))
		}
		sum := players[2].reload().number("standing-house")
		for seat, player := range players {
			page := player.reload()
			net, _ := strconv.Atoi(page.value("standing-" + strconv.Itoa(seat)))
			riding, _ := strconv.Atoi(page.value("on-table"))
			if balance, err := strconv.Atoi(page.value("balance")); err == nil && (balance+riding-net)%5 != 0 {
				t.Fatalf("seat %d has %d tokens and a standing of %d", seat, balance, net)
			}
			sum += net
		}
		if after := drawn(); after != before+1 || sum != 0 {
			t.Fatalf("%d rounds became %d, and the standings add up to %d", before, after, sum)
		}
		players[0].press("table", "do=delete")
	})
}

func TestLateChipsWithoutJavaScriptAreRefusedAloud(t *testing.T) {
	c := openCasino(t, web.Config{})
	players := openTable(c.visitor, "game=roulette&rules=american&seed=7", "Bo")
	ann, bo := players[0], players[1]
	ann.post(ann.path+"/ready", "round=1&bet=red").wantStatus(http.StatusSeeOther)
	ann.press("table", "do=spin&round=1")
	ann.post(ann.path+"/ready", "round=1&bet=red").wantStatus(http.StatusSeeOther) // a second tap
	bo.post(bo.path+"/ready", "round=1&bet=red").wantRefusal("too late for round 1")
}
