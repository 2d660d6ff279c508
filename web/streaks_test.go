package web_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/web"
)

func TestStreaksPoolsWhatFollowedThreeHeads(t *testing.T) {
	c := openCasino(t, web.Config{})
	r := openRoom(c.teacher(), "lesson=streaks&seed=3")
	students := []*tab{r.join(c.visitor()), r.join(c.visitor()), r.join(c.visitor())}
	r.stage("predict")
	invent := func(flips string) reply { return students[0].post(students[0].path+"/invent", "flips="+flips, htmx...) }
	invent("HTH").wantRefusal("exactly 50").mustFind("textarea:contains('HTH')")
	invent(strings.Repeat("HX", 25)).wantRefusal("only the letters H and T")
	invent(strings.Repeat("hhhht", 10)).wantStatus(http.StatusOK).wantText("longest run is 4")

	r.stage("play")
	for _, student := range students {
		student.play("times=100").want("series", "50")
	}
	r.stage("predict")
	invent(strings.Repeat("HT", 25)).wantRefusal("too late")
	r.stage("look")
	r.board().want("board-after-streak", absent).wantNone(".exact-bar")
	c.restart()
	r.stage("reveal")

	flips := map[string]string{}
	for _, round := range r.rounds() {
		flips[round["player"]] += round["outcome"][:1]
	}
	after, heads := 0, 0
	for _, own := range flips {
		for i := 3; i < len(own); i++ {
			if own[i-3:i] == "hhh" {
				after++
				heads += strings.Count(own[i:i+1], "h")
			}
		}
	}
	// In each invented HHHHT, one head and one tail follow three heads.
	r.board().want("board-after-streak", strconv.Itoa(after), "board-heads-after-streak", strconv.Itoa(heads)).
		wantText("Invented: 10 of 20")
	r.wantTotals(3, 150)
}
