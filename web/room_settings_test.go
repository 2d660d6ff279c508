package web_test

import (
	"net/http"
	"net/url"
	"slices"
	"testing"
)

func TestInvalidRoomSettingsAreRefused(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		for terms, reason := range map[string]string{
			"lesson=poker":                           "Unknown lesson",
			"lesson=ruin&goal=20":                    "goal (20) must be above",
			"lesson=ruin&bet=straight-17":            "even-money",
			"lesson=ruin&game=spinner":               "even-money",
			"lesson=long-run&bet=red:101":            "more than each student’s 100",
			"lesson=long-run&bet=red:6&max-stake=5":  "largest stake of 5",
			"lesson=long-run&goal=300":               "no use for goal",
			"lesson=long-run&game=slots&bet=line:11": "11 is too high",
			"lesson=long-run&max-stake=0":            "largest stake must be",
			"lesson=long-run&bets=inside":            "Choose outside or any",
			"lesson=long-run&seed=x":                 "seed must be",
			"lesson=long-run&amount=":                "Nothing was entered",
			"lesson=spread&versus=RED":               "same as the first",
			"lesson=spread&rounds=":                  "type how many",
			"lesson=fair&rules=european&bias=00":     `no pocket "00"`,
			"lesson=fair&bias=37":                    `no pocket "37"`,
			"lesson=fair&game=slots":                 "must be roulette",
			"game=roulette":                          "amount",
		} {
			c.teacher().post("/teach/rooms", terms).wantRefusal(reason)
		}
		c.teacher().
			get(openRoom(c.teacher(), "game=roulette&amount=5").path()).
			wantText("Classic roulette, 5 tokens each")
		c.teacher().
			get(openRoom(c.teacher(), "lesson=long-run").path()).
			wantText("American roulette, outside bets only (such as red or a dozen), 100 tokens each, 100 rounds, at most 2 tokens a round")
	})
}

func TestMaxStakeLimitsTheTotalOfARound(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		r := openRoom(c.teacher(), "lesson=long-run&max-stake=5")
		student := r.join(c.visitor())
		r.stage("play")
		student.get(student.path + "/quote?bet=red:6").wantText("largest stake")
		student.do("play", bet("red:3 odd:3")).wantRefusal("largest stake for a round in this room is 5")
		student.play(bet("red:3 odd:2"))
		r.wantTotals(1, 1)
	})
}

func TestSeededSeatsDrawIndependentlyOfEachOther(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		outcomes := func(seed string, play func(first, second *tab)) (balls []string) {
			r := openRoom(c.teacher(), "lesson=fair&rounds=12&seed="+seed)
			first, second := r.join(c.visitor()), r.join(c.visitor())
			r.stage("play")
			play(first, second)
			for _, round := range r.rounds() {
				balls = append(balls, round["outcome"])
			}
			return balls
		}
		atOnce := func(first, second *tab) { first.play("times=12"); second.play("times=12") }
		want := outcomes("5", atOnce)
		got := outcomes("5", func(first, second *tab) {
			for round := range 12 {
				second.play("")
				first.play("")
				if round == 5 {
					c.restart()
				}
			}
		})
		if next := outcomes(
			"6",
			atOnce,
		); !slices.Equal(got, want) || slices.Equal(want[:12], want[12:]) || slices.Equal(next[:12], want[12:]) ||
			slices.Equal(next, want) {
			t.Errorf("seed 5 gave %v, then %v; seed 6 gave %v", want, got, next)
		}
	})
}

func TestALockedRoomRefusesOnlyNewStudents(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		r := openRoom(c.teacher(), "lesson=long-run")
		inside, outside := r.join(c.visitor()), c.visitor()
		r.teacherPost("lock", "locked=yes")
		c.restart()
		outside.get("/join/" + r.code).wantRefusal("locked")
		outside.post("/join/"+r.code, "").wantRefusal("locked")
		inside.post("/join/"+r.code, "").wantStatus(http.StatusSeeOther)
		r.teacherPost("lock", "locked=no")
		r.join(outside)
		r.wantTotals(2, 0)
	})
}

func TestEveryPlaceholderAndListedChoiceIsAccepted(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		teacher := c.teacher()
		for _, card := range teacher.get("/teach").mustFind("form.plan").EachIter() {
			lesson := "lesson=" + card.Find("[name=lesson]").AttrOr("value", "")
			for _, field := range card.Find("[placeholder], .table-choices select").EachIter() {
				value := field.AttrOr("placeholder", field.Find("option").Last().AttrOr("value", ""))
				openRoom(teacher, lesson+"&"+url.Values{field.AttrOr("name", ""): {value}}.Encode())
			}
		}
	})
}

func TestTheListsOnACardFollowItsTable(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		teacher := c.teacher()
		for _, path := range []string{"/teach/choices", "/teach"} { // with JavaScript and without
			european := teacher.get(path + "?lesson=fair&table=roulette/european&bet=black:1&bias=00")
			bias := european.mustFind("[name=bias]")
			if bias.Find("option").Length() != 2+37 || bias.Find("[selected]").AttrOr("value", "") != "secret" {
				t.Errorf("%s offers the biases %s", path, bias.Text())
			}
			if chosen := european.find("[name=bet] [selected]").Text(); chosen != "1 on black" {
				t.Errorf("%s has chosen %q", path, chosen)
			}
		}
		// Red, black, odd, even, low and high pay even money.
		if bets := teacher.get("/teach/choices?lesson=ruin").find("optgroup option"); bets.Length() != 6 {
			t.Errorf("ruin offers %s", bets.Text())
		}
		r := openRoom(teacher, "lesson=spread&bet=odd:1&versus=black:1&versus-typed=straight-5:2")
		teacher.get(r.path()).wantText("betting 1 on odd or 2 on number 5")
	})
}
