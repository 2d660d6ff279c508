package web_test

import (
	"net/http"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/longrun-casino/casino/games/catalog"
	"github.com/longrun-casino/casino/web"
)

func TestFiftyCopiesOfAPostPlayOneBet(t *testing.T) {
	table := openCasino(t, web.Config{MaxRate: 5}).visitor().sit("slots", "amount=100")
	replies := make([]reply, 50)
	concurrently(len(replies), func(i int) { replies[i] = table.post("/slots/play", table.form("stake=3"), htmx...) })
	for _, r := range replies {
		if r.wantStatus(http.StatusOK).body != replies[0].body || r.step() != 2 || r.value("outcome") == absent {
			t.Fatalf("the replies differ, or played nothing:\n%s\n%s", replies[0].body, r.body)
		}
	}
	if rounds := table.get("/history.csv").rows(); len(rounds) != 1 {
		t.Errorf("%d rounds were played", len(rounds))
	}
}

func TestAnOldCookieCannotUndoALoss(t *testing.T) {
	c := openCasino(t, web.Config{})
	table := c.visitor().sit("craps", "amount=100&seed=107")
	viewer, poster := table.clone(), table.clone()
	table.play("stake=60").want("balance", "40")
	c.restart()
	viewer.get("/craps").want("balance", "40")
	poster.post("/craps/play", "stake=1&step=1", htmx...).
		wantStatus(http.StatusOK).
		want("balance", "40", "outcome", "6 6")
}

func TestTwoTablesInTwoTabsLoseNothing(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	tabs := []*tab{player.sit("roulette", "amount=500"), player.sit("slots", "amount=500")}
	concurrently(len(tabs), func(i int) {
		for range 40 {
			tabs[i].play("number=7&stake=1")
		}
	})
	rounds, lobby := player.get("/history.csv").rows(), player.get("/")
	if total := lobby.number(
		"roulette-balance",
	) + lobby.number(
		"slots-balance",
	); len(rounds) != 80 ||
		total != 1000+sum(t, rounds, "net") {
		t.Errorf("%d rounds, and %d tokens", len(rounds), total)
	}
}

// A modelTable is an independent model of a craps table, which the server's replies are compared with.
type modelTable struct {
	step, balance, riding, point, brought, left int
	seated                                      bool
}

func (m *modelTable) roll(stake, sum int) {
	first := m.riding == 0
	if first {
		m.balance, m.riding, m.point = m.balance-stake, stake, sum
	}
	switch {
	case first && (sum == 7 || sum == 11) || !first && sum == m.point:
		m.balance, m.riding = m.balance+2*m.riding, 0
	case sum == 12 || sum == 7 || first && sum < 4:
		m.riding = 0
	}
	m.step++
	m.seated = m.balance+m.riding > 0
}

func TestAnySequenceOfMovesAgreesWithAModel(t *testing.T) {
	c := openCasino(t, web.Config{})
	rapid.Check(t, func(t *rapid.T) {
		var m modelTable
		player := newBrowser(t, c, "http://classroom.test")
		player.get("/craps")
		oldCookies := []*browser{player.clone()}
		post := func(action, form string, step int, allowed bool) reply {
			status := map[bool]int{true: http.StatusOK, false: http.StatusUnprocessableEntity}[allowed]
			return player.post("/craps/"+action, form+"&step="+strconv.Itoa(step), htmx...).wantStatus(status)
		}
		t.Repeat(map[string]func(*rapid.T){
			"sit": func(t *rapid.T) {
				amount, seed := rapid.IntRange(0, 12).Draw(t, "amount"), rapid.Int32().Draw(t, "seed")
				allowed := !m.seated && amount > 0
				post("sit", "amount="+strconv.Itoa(amount)+"&seed="+strconv.Itoa(int(seed)), m.step, allowed)
				if allowed {
					m.step, m.seated, m.balance, m.brought = m.step+1, true, amount, m.brought+amount
				}
			},
			"roll": func(t *rapid.T) {
				stake := rapid.IntRange(0, 6).Draw(t, "stake")
				allowed := m.seated && (m.riding > 0 || stake > 0 && stake <= m.balance)
				if dice := post("play", "stake="+strconv.Itoa(stake), m.step, allowed).value("outcome"); allowed {
					m.roll(stake, int(dice[0]-'0'+dice[2]-'0'))
				}
			},
			"leave": func(*rapid.T) {
				post("leave", "", m.step, m.seated)
				if m.seated {
					m = modelTable{step: m.step + 1, brought: m.brought, left: m.left + m.balance}
				}
			},
			"post another step": func(t *rapid.T) {
				if step := rapid.IntRange(0, m.step+2).Draw(t, "step"); step != m.step {
					post(
						rapid.SampledFrom([]string{"sit", "play", "leave"}).Draw(t, "action"),
						"amount=9&stake=1",
						step,
						step < m.step,
					)
				}
			},
			"restore a cookie": func(t *rapid.T) {
				oldCookies = append(oldCookies, player.clone())
				player = oldCookies[rapid.IntRange(0, len(oldCookies)-1).Draw(t, "cookie")].clone()
			},
			"": func(t *rapid.T) {
				page := player.clone().get("/craps", htmx...)
				if page.step() != m.step || m.seated && page.number("balance") != m.balance {
					t.Fatalf("step %d and balance %s; want %+v", page.step(), page.value("balance"), m)
				}
			},
		})
		if net := sum(t, player.get("/history.csv").rows(), "net"); m.brought+net != m.left+m.balance+m.riding {
			t.Fatalf("the history's net is %d; the model is %+v", net, m)
		}
	})
}

// FuzzForms posts any body to any table's route.
func FuzzForms(f *testing.F) {
	var tables [][2]string // every game and rule set
	for _, name := range catalog.Names() {
		for _, rules := range must(catalog.Find(name)).RuleSets() {
			tables = append(tables, [2]string{name, rules})
		}
	}
	actions := []string{"play", "sit", "leave", "switch"}
	forms := []string{
		"step=1&stake=5&number=5",
		"step=1&stake=%zz",
		"step=１&stake=1;x",
		"step=1&to=bell&amount=\xff",
		"step=9999999999999999999999",
		"step=1&bet=red:2+straight-00&times=3",
		"step=1&bet=pass:5&keep=pass-odds:max&times=9",
		"step=1&down=pass&bet=field:max",
		"step=1&to=2:1x20,3x5,16x0",
	}
	for table := range tables {
		for i, form := range forms {
			f.Add(uint8(table), uint8(0), form)
			f.Add(uint8(table), uint8(1+i%3), form)
		}
	}
	c := openCasino(f, web.Config{})
	f.Fuzz(func(t *testing.T, tableIndex, actionIndex uint8, form string) {
		chosen, action := tables[int(tableIndex)%len(tables)], actions[int(actionIndex)%len(actions)]
		table := newBrowser(t, c, "http://classroom.test").sit(chosen[0], "amount=50&rules="+chosen[1])
		r := table.post(table.path+"/"+action, form, htmx...)
		if r.status >= http.StatusInternalServerError ||
			r.status != http.StatusOK && r.find(`[data-testid="error"]`).Length() != 1 {
			t.Fatalf("status %d: %s", r.status, r.text())
		}
		if r.status != http.StatusOK && table.reload().want("balance", "50").step() != 1 {
			t.Fatal("a refused post took a step")
		}
	})
}
