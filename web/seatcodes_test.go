package web_test

import (
	"net/http"
	"strings"
	"testing"
	"time"
)

func (r room) firstSeatCode() string {
	r.teacherPost("students", "move=0")
	return r.teacher.get(r.path()).mustValue("seat-code")
}

// useSeatCode enters a seat code in a new browser.
func (r room) useSeatCode(c *casino, code string) (*browser, reply) {
	device := c.visitor()
	device.get("/")
	return device, device.post("/join/"+r.code, "seat-code="+code)
}

func TestATeachersSeatCodeMovesASeatOnce(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		r := openRoom(c.teacher(), "lesson=long-run&bet=red")
		old, next, joinPage := r.join(c.visitor()), r.join(c.visitor()), "/join/"+r.code
		r.stage("play")
		before := old.play("times=5")
		name := old.reload().mustFind("[data-testid=name]").Text()
		r.teacherPost("lock", "locked=yes")
		code := r.firstSeatCode()
		c.restart()
		for range 2 { // a double tap
			next.post(joinPage, "seat-code=+"+strings.ToLower(code)).wantStatus(http.StatusSeeOther)
		}
		_, again := r.useSeatCode(c, code)
		again.wantRefusal("wrong, used or too old")
		r.teacher.get(r.path()).want("seat-code", absent)
		for range 2 {
			next.reload().want("balance", before.mustValue("balance")).wantText(name)
			old.post(old.path+"/play", old.form(""), htmx...).wantRefusal("no seat")
			old.get(old.get(old.path).header.Get("Location")).wantText("Your seat has moved to another device")
			r.wantTotals(1, 5) // the seat that the new device had taken is gone
			c.restart()
		}
		next.play("")

		code = r.firstSeatCode()
		time.Sleep(16 * time.Minute)
		_, late := r.useSeatCode(c, code)
		late.wantRefusal("too old")
	})
}

// At a new address a phone sends no cookies, so it is the same as a new browser.
func TestAClassGetsItsSeatsBackWithTheCodesOnItsPhones(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		r := openRoom(c.teacher(), "lesson=spread")
		r.stage("play")
		var pages []reply
		for range 5 {
			student := r.join(c.visitor())
			student.play("times=3")
			pages = append(pages, student.reload())
		}
		shared := r.board().body + r.teacher.get(r.path()+"/students.csv").body
		c.restart()
		for _, page := range pages {
			code := page.mustValue("own-seat-code")
			device, _ := r.useSeatCode(c, strings.ReplaceAll(code, "-", ""))
			seat := device.get("/room/"+r.code).want("balance", page.mustValue("balance"))
			seat.wantText(page.mustFind("[data-testid=name]").Text())
			if seat.mustValue("own-seat-code") == code || strings.Contains(shared, code) {
				t.Errorf("the code %s was kept after its use, or others could see it", code)
			}
			_, again := r.useSeatCode(c, code)
			again.wantRefusal("wrong, used or too old")
		}
		r.wantTotals(5, 15)
	})
}

func TestASeatFromAnEarlierReleaseGetsACodeThatLasts(t *testing.T) {
	c, browsers := openFixture(t, "v2")
	page := browsers["student"].get("/room/4H77X")
	c.restart()
	device, _ := room{code: "4H77X"}.useSeatCode(c, page.mustValue("own-seat-code"))
	device.get("/room/4H77X").want("balance", page.mustValue("balance"))
}

func TestWrongSeatCodesAreRateLimitedPerDevice(t *testing.T) {
	withFakeClock(t, func(c *casino) {
		r := openRoom(c.teacher(), "lesson=long-run")
		code := r.join(c.visitor()).reload().mustValue("own-seat-code")
		guesser, _ := r.useSeatCode(c, "-")
		for range 9 {
			guesser.post("/join/"+r.code, "seat-code=AAAAAA").wantRefusal("wrong")
		}
		guesser.post("/join/"+r.code, "seat-code="+code).wantError(http.StatusTooManyRequests, "Too many wrong")
		_, owner := r.useSeatCode(c, code)
		owner.wantStatus(http.StatusSeeOther)
	})
}
