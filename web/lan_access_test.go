package web_test

import (
	"errors"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/longrun-casino/casino/web"
)

var fromPhone = []string{"Test-Remote", "192.0.2.9:5000"}

type door func(open bool) (netip.AddrPort, error)

func (d door) Set(open bool) (netip.AddrPort, error) { return d(open) }

func TestTheTeacherOpensAndClosesLANAccess(t *testing.T) {
	shut, open := netip.MustParseAddrPort("127.0.0.1:8080"), netip.MustParseAddrPort("192.0.2.1:8080")
	var broken error
	teacher := openCasino(t, web.Config{Addr: shut, Door: door(func(opening bool) (netip.AddrPort, error) {
		return map[bool]netip.AddrPort{true: open, false: shut}[opening], broken
	})}).teacher()
	teacher.get("/teach").want("door", "shut").wantText("Let phones in")
	teacher.post("/teach/door", "open=yes").wantStatus(http.StatusSeeOther)
	teacher.get("/teach", fromPhone...).want("door", absent, "reached", "true")
	teacher.post("/teach/door", "open=no", fromPhone...).wantRefusal("only on the computer")
	broken = errors.New("the port is taken")
	teacher.post("/teach/door", "open=no").wantRefusal("the port is taken")
	teacher.get("/teach").want("door", "open").wantText("http://192.0.2.1:8080")
	broken = nil
	teacher.post("/teach/door", "open=no").wantStatus(http.StatusSeeOther)
	teacher.get("/teach").want("door", "shut", "reached", "false")
}

func TestADesktopTicketIsSingleUseLocalAndExpires(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		ticket := func() string { return strings.TrimPrefix(c.site.DesktopURL(), c.site.URL()) }
		admitted := func(path string, headers ...string) bool {
			b := c.visitor()
			b.get(path, headers...).wantStatus(http.StatusSeeOther)
			return b.get("/").find(`a[href="/teach"]`).Length() == 1 && b.get("/teach").status == http.StatusOK
		}
		if admitted("/teach?ticket=") {
			c.tb.Error("no ticket was issued, yet one was taken")
		}
		if link := ticket(); admitted(link, fromPhone...) || admitted(link+"x") || !admitted(link) || admitted(link) {
			c.tb.Error("the ticket must admit this computer's browser, once")
		}
		link := ticket()
		time.Sleep(3 * time.Minute)
		if admitted(link) {
			c.tb.Error("an old ticket was taken")
		}
	})
}
