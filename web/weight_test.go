package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/longrun-casino/casino/web"
)

func TestAFirstVisitIsAtMost120kB(t *testing.T) {
	c := openCasino(t, web.Config{})
	for _, game := range loadGames {
		visitor := c.visitor()
		page := visitor.get("/"+game.name, "Accept-Encoding", "gzip")
		weight, fetched := len(page.body), map[string]bool{}
		visitor.get("/" + game.name).find("link[href], [src]").Each(func(_ int, element *goquery.Selection) {
			path := element.AttrOr("src", element.AttrOr("href", ""))
			asset := visitor.get(path, "Accept-Encoding", "gzip").wantStatus(http.StatusOK)
			if !strings.HasPrefix(path, "/static/") || !strings.Contains(asset.header.Get("Cache-Control"), "immutable") {
				t.Errorf("%s is not ours, or is not cached for good", path)
			}
			if !fetched[path] {
				weight, fetched[path] = weight+len(asset.body), true
			}
		})
		if t.Logf("%s: %d bytes", game.name, weight); weight > 120_000 || len(fetched) < 4 {
			t.Errorf("%s: %d bytes in %d assets", game.name, weight, len(fetched))
		}
	}
}

const largestReply = 6000

// playUntil bets until done, and holds every reply to the limit.
func playUntil(t *testing.T, table *tab, bet string, done func(bets int, latest reply) bool) {
	t.Helper()
	largest := 0
	for bets, stop := 1, false; !stop; bets++ {
		latest := table.play(bet)
		largest, stop = max(largest, len(latest.body)), done(bets, latest)
	}
	if t.Logf("%s: %d bytes", table.path, largest); largest > largestReply {
		t.Errorf("%s with %s: a reply of %d bytes", table.path, bet, largest)
	}
}

func TestABetsReplyIsAtMost6kB(t *testing.T) {
	c := openCasino(t, web.Config{Debug: true})
	for _, game := range []struct{ name, rules, bet, large string }{
		{"roulette", "", "number=1", "number=64"},
		{"slots", "classic", "stake=1", "stake=10"},
		{"slots", "bell", "stake=1", "stake=10"},
		{"craps", "setpoint", "stake=1", "stake=5000"},
	} {
		sit := "&seed=-2147483648&rules=" + game.rules
		playUntil(t, c.visitor().sit(game.name, "amount=1000000"+sit), game.large, func(bets int, _ reply) bool { return bets == 400 })

		// The bet that ends a sitting also brings the farewell and the form to sit again.
		amount := map[string]string{"": "60", "classic": "110", "bell": "20", "setpoint": "10"}[game.rules]
		playUntil(t, c.visitor().sit(game.name, "amount="+amount+sit), game.bet,
			func(_ int, latest reply) bool { return strings.Contains(latest.body, `"farewell"`) })

		room := openRoom(c.teacher(), "amount=1000000&rounds=105&game="+game.name+"&rules="+game.rules)
		student := room.join(c.visitor())
		room.stage("play")
		playUntil(t, student, game.large, func(_ int, latest reply) bool { return strings.Contains(latest.body, "all your rounds") })
	}
}
