package web_test

import (
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/longrun-casino/casino/web"
)

func TestCookieAttributes(t *testing.T) {
	c := openCasino(t, web.Config{})
	cookie, err := http.ParseSetCookie(c.visitor().get("/").header.Get("Set-Cookie"))
	if err != nil || cookie.Secure || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode ||
		cookie.MaxAge < 365*24*60*60 {
		t.Errorf("%v: %v", err, cookie)
	}
	if header := c.visitor().
		get("/", "X-Forwarded-Proto", "https").
		header.Get(
		"Set-Cookie",
	); !strings.Contains(
		header,
		"; Secure",
	) {
		t.Errorf("behind an HTTPS proxy: %s", header)
	}
}

func TestBlockedDamagedAndForeignCookies(t *testing.T) {
	c := openCasino(t, web.Config{})
	c.visitor().post("/slots/sit", "amount=5&step=0").wantRefusal("Allow cookies")

	seated := func(c *casino) *http.Cookie { return c.visitor().sit("slots", "amount=77").cookie("casino") }
	withCookie := func(name, value string) *browser {
		player := c.visitor()
		player.setCookie(name, value)
		return player
	}
	whole, foreign := seated(c), seated(openCasino(t, web.Config{}))
	withCookie(whole.Name, whole.Value).get("/slots").want("balance", "77")

	for _, value := range []string{"junk", whole.Value[4:], strings.ToLower(whole.Value), foreign.Value} {
		player := withCookie(whole.Name, value)
		player.clone().get("/slots").wantStatus(http.StatusOK).want("balance", absent)
		player.post("/slots/play", "stake=1&step=1", htmx...).wantRefusal("as a new player")
		player.sit("slots", "amount=5").reload().want("balance", "5")
	}
}

func TestPagesHaveAStrictCSPAndNoInlineCode(t *testing.T) {
	player := openCasino(t, web.Config{}).teacher()
	class := openRoom(player, "lesson=long-run")
	class.stage("play")
	class.join(player).play("bet=red")
	player.sit("roulette", "rules=american&amount=9").play("bet=red")
	player.sit("craps", "rules=casino&amount=9").play("bet=pass")
	for _, path := range []string{
		"/", "/roulette", "/slots", "/craps", "/spinner", "/design", "/odds/roulette", "/simulate?runs=9", "/history", "/join",
		"/missing", "/teach", class.path(), class.path() + "/key", "/room/" + class.code, "/board/" + class.code,
	} {
		page := player.get(path)
		if path != "/missing" {
			page.wantStatus(http.StatusOK)
		}
		policy := page.header.Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") ||
			page.find("style, [style], script:not([src])").Length() > 0 {
			t.Errorf("%s: %s", path, policy)
		}
	}
}

func TestCrossOriginPostsAreRefused(t *testing.T) {
	table := openCasino(t, web.Config{}).visitor().sit("roulette", "amount=5")
	table.post("/roulette/leave", table.form(""), "Origin", "http://elsewhere.test").
		wantError(http.StatusForbidden, "another site")
	table.post("/roulette/leave", table.form(""), "Sec-Fetch-Site", "cross-site").
		wantError(http.StatusForbidden, "another site")
	table.reload().want("balance", "5")
	table.post("/roulette/leave", table.form(""), "Origin", "http://classroom.test").wantStatus(http.StatusSeeOther)
}

func TestOversizedRequests(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	player.post("/craps/sit", "amount="+strings.Repeat("1", 17<<10)).
		wantError(http.StatusRequestEntityTooLarge, "16 kB")
	player.get("/", "X-Padding", strings.Repeat("x", 33<<10)).wantError(http.StatusRequestHeaderFieldsTooLarge, "32 kB")
}

func TestTheRateLimitIsPerPlayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := openCasino(t, web.Config{MaxRate: 5})
		table := c.visitor().sit("roulette", "amount=100")
		time.Sleep(time.Second)
		for range 5 {
			table.play("number=1")
			table.post("/roulette/play", "number=1&step=1", htmx...).wantStatus(http.StatusOK)
		}
		if table.do("play", "number=1").wantError(http.StatusTooManyRequests, "betting too fast").step() != 6 {
			t.Error("the refused bet took a step")
		}
		c.visitor().sit("roulette", "amount=100").play("number=1")
		time.Sleep(time.Second / 5)
		table.play("number=1")
	})
}

func TestTheLimitOnRoundsIsStated(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table := openCasino(t, web.Config{MaxRate: 50}).visitor().sit("roulette", "amount=9000")
		for range 3 {
			table.play("number=1&times=1000")
		}
		table.do("play", "number=1&times=10").wantError(http.StatusTooManyRequests, "limit is 1,000 rounds a second")
		table.play("number=1")
	})
}

func TestTooManyRoundsAreNotBlamedOnTheRateLimit(t *testing.T) {
	c := openCasino(t, web.Config{MaxRate: 50})
	r := openRoom(c.teacher(), "lesson=long-run")
	student := r.join(c.visitor())
	r.stage("play")
	for _, table := range []*tab{c.visitor().sit("roulette", "rules=american&amount=100"), student} {
		table.do("play", "bet=red&times=5000").wantRefusal("from 1 to 1,000")
	}
}

func TestNewPlayersAreRateLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := openCasino(t, web.Config{MaxRate: 50})
		first := c.visitor()
		first.get("/")
		for range 3999 {
			c.visitor().post("/history/forget", "", htmx...).wantStatus(http.StatusUnprocessableEntity)
		}
		c.visitor().get("/").wantError(http.StatusTooManyRequests, "new players")
		first.get("/").wantStatus(http.StatusOK)
		time.Sleep(10 * time.Millisecond)
		c.visitor().get("/").wantStatus(http.StatusOK)
	})
}

func TestMistypedPathsRedirectOrAreNotFound(t *testing.T) {
	player := openCasino(t, web.Config{}).visitor()
	for from, to := range map[string]string{"/Roulette/": "/roulette", "/craps/play": "/craps"} {
		if got := player.get(from).header.Get("Location"); got != to {
			t.Errorf("%s leads to %q, want %s", from, got, to)
		}
	}
	player.get("/poker").wantError(http.StatusNotFound, "nothing at this address")
	player.get("/odds/poker").wantStatus(http.StatusNotFound)
	player.post("/history", "").wantStatus(http.StatusMethodNotAllowed)
}
