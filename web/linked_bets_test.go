package web_test

import (
	"net/url"
	"testing"

	"github.com/longrun-casino/casino/web"
)

func TestALinkBringsItsBetToEveryTable(t *testing.T) {
	c := openCasino(t, web.Config{})
	for _, link := range []struct{ game, rules, otherRules, bet, field, want string }{
		{"roulette", "classic", "american", "straight-40:1", "[name=number][checked]", "40"},
		{"roulette", "european", "american", "red:5 split-17-20:2", "[name=bet]", "red:5 split-17-20:2"},
		{"craps", "casino", "standard", "field:5 place-6:6", "[name=bet]", "field:5 place-6:6"},
		{"craps", "casino", "standard", "pass:5 pass-odds:max", "[name=bet]", "pass:5"},
		{"craps", "casino", "standard", "pass:5 pass-odds:max", "[name=keep]", "pass:5 pass-odds:max"},
		{"craps", "standard", "casino", "line:25", "#stake", "25"},
		{"slots", "bell", "classic", "line:7", "[name=stake][checked]", "7"},
	} {
		path := "/" + link.game + "?rules=" + link.rules + "&" + bet(link.bet)
		opening := func(page reply) string {
			return "&opening=" + url.QueryEscape(page.find("[name=opening]").AttrOr("value", ""))
		}
		seated := c.visitor().sit(link.game, "amount=100&rules="+link.rules)
		newcomer := c.visitor()
		unseated := newcomer.sit(link.game, "amount=100&rules="+link.rules+opening(newcomer.get(path)))
		elsewhere := c.visitor().sit(link.game, "amount=100&rules="+link.otherRules)
		elsewhere.do("switch", "to="+link.rules+opening(elsewhere.get(path)))
		for who, page := range map[string]reply{
			"seated": seated.get(path), "unseated": unseated.reload(), "under other rules": elsewhere.reload(),
		} {
			if got := page.find(link.field).AttrOr("value", absent); got != link.want {
				t.Errorf("%s, %s: %s is %q, want %q", path, who, link.field, got, link.want)
			}
			if page.find("[name=spent]").AttrOr("value", "") != "" {
				t.Errorf("%s, %s: the chips look as if they had been played", path, who)
			}
		}
	}
}

func TestALinkedBetThatCannotBePlacedYetSaysWhy(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().sit("craps", "amount=100&rules=casino")
	table.get("/craps?rules=casino&bet=come:5").want("spot-come", "0").wantText("needs a point")
}

// On the classic wheel, a bet on 1 loses 34/65 of a token on average.
func TestALinkShowsTheHouseEdgeOfItsBet(t *testing.T) {
	openCasino(t, web.Config{}).visitor().get("/roulette?rules=classic&bet=straight-1:1").
		wantRow("House edge on 1", "52.31%")
}
