package web_test

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/longrun-casino/casino/web"
)

// Red 44, black 49 and green 7 are from Penn State's STAT 200, section 11.2.
func TestChiSquareOfRealCounts(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	const american = "/odds/roulette?rules=american&"
	for _, counts := range []string{"counts=44%3B49%3B7", "counts=44&counts=+49&counts=007", "counts=44;49;7;"} {
		page := player.get(american+"by=colour&"+counts).wantStatus(http.StatusOK).want("chi-square", "0.868889").
			wantRow("Green", "7", "5.263", "0.573").wantText("p-value is 0.648", "2 degrees", "no good reason")
		page.mustFind("#counts[open]")
	}
	// (60 − 36)² ÷ 36 + (16 − 40)² ÷ 40
	player.get(american+"counts=60%3B16").want("chi-square", "30.400000").wantText("under 0.001", "are evidence")
	// All 38 spins are on 00: 37 × 1 + 37².
	player.get(american+"by=pocket&counts="+strings.Repeat("0%3B", 37)+"38").want("chi-square", "1406.000000").
		wantRow("00", "38", "1.000").wantText("at least 190 results")
	for query, reason := range map[string]string{
		american + "by=colour&counts=1%3B2":                    "needs 3",
		american + "counts=0%3B0":                              "Every count is 0",
		american + "counts=-1%3B5":                             "too low",
		"/odds/slots?by=colour":                                "Choose outcome",
		"/odds/spinner?rules=1:1x1&counts=4":                   "two ways",
		"/odds/craps?rules=casino&bet=pass,field&counts=4%3B4": "two ways",
	} {
		player.get(query).wantRefusal(reason).want("chi-square", absent)
	}
	refused := player.get(american + "by=colour&counts=44&counts=49&counts=").wantRefusal("“Green”. Nothing")
	if got := refused.find("[name=counts]").Eq(1).AttrOr("value", ""); got != "49" {
		t.Errorf("the count of black is now %q", got)
	}
}

func TestEveryListedBetIsAccepted(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	for _, path := range []string{"/odds/craps?rules=casino", "/simulate?game=craps&rules=casino&runs=1&max-bets=1"} {
		for _, list := range player.get(path).mustFind(".bet-picker select").EachIter() {
			for _, option := range list.Find("option").EachIter() {
				choice := url.Values{list.AttrOr("name", ""): {option.AttrOr("value", "")}}
				if got := player.get(path + "&" + choice.Encode()); got.status != http.StatusOK {
					t.Errorf("%s with %s: %s", path, choice.Encode(), got.find("#error").Text())
				}
			}
		}
	}
}

func TestEveryPlaceholderAndExampleIsAccepted(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	for _, table := range []string{"roulette", "roulette&rules=european", "craps&rules=casino"} {
		path := "/simulate?runs=2&strategy=labouchere&game=" + table
		page, fields := player.get(path), url.Values{}
		for _, input := range page.mustFind("[placeholder]").EachIter() {
			fields.Set(input.AttrOr("name", ""), input.AttrOr("placeholder", ""))
		}
		fields.Set("bet-typed", page.mustFind(".bet-picker code").First().Text())
		player.get(path + "&" + fields.Encode()).wantStatus(http.StatusOK)
	}
	// The exact answer for a chance of 244/495, from 50 tokens to 100, is 0.195567.
	player.get("/simulate?game=coin&runs=2&win=0.49292929292929294").wantText("19.5567%")
}

func TestAnalysisPagesNameBetsInWords(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	notation := regexp.MustCompile(`\w:\d|straight-|place-\d|\de-\d|\b(slip|net|hit rate)\b`)
	for path, words := range map[string]string{
		"/odds/roulette?rules=american&bet=red&bet-typed=odd:5&versus=straight-17": "American roulette: 5 on odd",
		"/odds/roulette?rules=european":                                            "Every one has a house edge of 2.70%",
		"/odds/craps?rules=casino&bet=place-6,place-8":                             "Worst: any seven, with a house edge of 16.67%",
		"/odds/slots": "Best: Bell slots",
		"/simulate?game=roulette&rules=american&runs=9&versus=straight-17": "1 on number 17: the figures",
	} {
		text := player.get(path).wantText(words).find("main")
		text.Find("code").Remove()
		if found := notation.FindString(text.Text()); found != "" {
			t.Errorf("%s shows %q", path, found)
		}
	}
}

func TestAChanceAxisStopsAt100(t *testing.T) {
	page := openCasino(t, web.Config{}).visitor().get("/odds/slots?rounds=1")
	for _, tick := range page.mustFind(".chart .y text").EachIter() {
		if must(strconv.ParseFloat(tick.Text(), 64)) > 100 {
			t.Errorf("an axis has the tick %s", tick.Text())
		}
	}
}

func TestPlayThisBetCarriesTheStake(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	for query, want := range map[string]string{
		"slots?rules=bell&bet=line:5": "/slots?bet=line%3A5&rules=bell",
		"craps?bet=line:7":            "/craps?bet=line%3A7&rules=setpoint",
		"spinner":                     "/spinner?rules=fairground",
	} {
		if got := player.get("/odds/"+query).find(`a:contains("Play this bet")`).AttrOr("href", ""); got != want {
			t.Errorf("%s links to %s, want %s", query, got, want)
		}
	}
}

func TestTheSimulatorsFileHasThePagesRuns(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	page := player.get("/simulate?game=coin&bankroll=63&goal=64&strategy=martingale&versus-strategy=flat"+
		"&runs=900&finished=501&versus-finished=300&seed=1").wantRow("Largest stake", "32").wantRow("Largest stake", "1")
	bets, ruined := map[string][]int{}, map[string]int{}
	for _, row := range player.get(page.mustFind(`a[href*="runs.csv"]`).AttrOr("href", "")).rows() {
		bets[row["plan"]] = append(bets[row["plan"]], must(strconv.Atoi(row["bets"])))
		if row["ending"] == "ruined" && row["net"] == "-63" {
			ruined[row["plan"]]++
		}
	}
	if len(bets["1"]) != 501 || len(bets["2"]) != 300 {
		t.Fatalf("the file has %d and %d runs", len(bets["1"]), len(bets["2"]))
	}
	slices.Sort(bets["1"])
	page.want("ruined", strconv.Itoa(ruined["1"]), "versus-ruined", strconv.Itoa(ruined["2"])).
		wantRow("Median number of bets", strconv.Itoa(bets["1"][250])).wantRow("Median gain or loss", "+1")
	player.get("/simulate/runs.csv?goal=1").wantRefusal("above the bankroll")
}
