package web

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/model"
)

func (s *Site) showTeach(w http.ResponseWriter, r *http.Request) error {
	return s.renderTeach(w, r, r.URL.Query(), nil)
}

// renderTeach gives what was typed, or linked to, to the card of its lesson.
func (s *Site) renderTeach(w http.ResponseWriter, r *http.Request, typed url.Values, refusal error) (err error) {
	status, form := s.judgeForm(w, r, typed, refusal)
	form.Typed = typed
	page := model.Teach{Connection: s.connection(r)}
	if page.Rooms, err = s.classroom.Rooms(r.Context()); err != nil {
		return err
	}
	page.After = roomBefore(page.Rooms, typed)
	named, _ := s.findLesson(typed)
	for _, l := range s.lessons {
		if l == named {
			page.Cards = append(page.Cards, s.lessonCard(&l.Lesson, form))
		} else {
			page.Cards = append(page.Cards, s.lessonCard(&l.Lesson, model.Form{}))
		}
	}
	return render(w, r, status, rooms.TeachPage(page))
}

// lessonCard offers the tables at which a lesson's defaults make a room.
func (s *Site) lessonCard(l *model.Lesson, form model.Form) model.LessonCard {
	card := model.LessonCard{Lesson: l, Form: form}
	for _, typed := range []url.Values{nil, form.Typed} {
		terms := classroom.WithDefaults(l, withTable(typed))
		if rules, err := s.floor.rules(terms.Get("game"), terms.Get("rules")); err == nil && !rules.Overlapping {
			card.Chosen = rules.RuleSet
		}
	}
	for _, game := range s.floor.Floor {
		for _, rules := range game.RuleSets {
			terms := url.Values{"game": {game.Name}, "rules": {rules.Name}}
			if l.Takes("versus") { // the contrast is the lesson, so no other bet stands in
				terms.Set("bet", l.Defaults["bet"])
			}
			if _, err := classroom.ReadPlan(s.floor.Floor, l, classroom.WithDefaults(l, terms)); err == nil {
				card.Tables = append(card.Tables, rules)
			}
		}
	}
	if card.Chosen.Designed {
		card.Tables = append(card.Tables, card.Chosen)
	}
	return card
}

// withTable spreads the card's one choice, such as "roulette/american", over the game and the rules. A button for another game wins.
func withTable(form url.Values) url.Values {
	game, rules, chosen := strings.Cut(form.Get("table"), "/")
	if chosen && cmp.Or(form.Get("game"), game) == game {
		form = maps.Clone(form)
		form.Set("game", game)
		form.Set("rules", rules)
	}
	return form
}

// findLesson returns the default lesson along with any refusal.
func (s *Site) findLesson(form url.Values) (*lesson, error) {
	choice := games.Choice{Field: "lesson", Name: "lesson"}
	for _, l := range s.lessons {
		choice.Options = append(choice.Options, l.Name)
	}
	name, err := choice.Parse(cmp.Or(form.Get("lesson"), choice.Options[0]))
	return s.lessons[max(slices.Index(choice.Options, name), 0)], err
}

// samePeriod is how long after a room opens its class may still be in their seats.
const samePeriod = 3 * time.Hour

// roomBefore is the closed room whose phones are offered a new one: the one that a form names, or else the newest, if it is recent.
func roomBefore(all []model.Room, form url.Values) string {
	at := slices.IndexFunc(all, func(room model.Room) bool { return strings.EqualFold(room.Code, form.Get("after")) })
	if !form.Has("after") && len(all) > 0 && time.Since(all[0].Opened) < samePeriod {
		at = 0
	}
	if at < 0 || all[at].Stage != model.Closed {
		return ""
	}
	return all[at].Code
}

func (s *Site) openRoom(w http.ResponseWriter, r *http.Request) error {
	code, err := s.newRoom(r.Context(), withTable(r.PostForm))
	if err != nil {
		return s.renderTeach(w, r, r.PostForm, err)
	}
	return redirect(w, r, "/teach/rooms/"+code)
}

func (s *Site) newRoom(ctx context.Context, form url.Values) (code string, _ error) {
	l, err := s.findLesson(form)
	if err != nil {
		return "", err
	}
	if form.Get("lesson") != "" {
		form = classroom.WithDefaults(&l.Lesson, form)
	}
	plan, err := classroom.ReadPlan(s.floor.Floor, &l.Lesson, form)
	if err != nil {
		return "", err
	}
	earlier, err := s.classroom.Rooms(ctx)
	if err != nil {
		return "", err
	}
	if code, err = s.classroom.Open(ctx, plan); err != nil {
		return "", err
	}
	if before, err := s.classroom.Find(ctx, roomBefore(earlier, form)); err == nil {
		if err := before.Offer(code); err != nil { // the new room stands, and its code still leads there
			s.log.Error("a room could not be offered to a class", "room", before.Code, "error", err)
		}
	}
	return code, nil
}

func (s *Site) deleteRoom(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := s.classroom.Delete(room); err != nil {
		return err
	}
	return redirect(w, r, "/teach")
}

// wayBack is the teacher's page that a form asks to return to, and never another site.
func wayBack(r *http.Request, fallback string) string {
	back := r.PostForm.Get("back")
	if (strings.HasPrefix(back, "/teach/rooms/") || strings.HasPrefix(back, "/board/")) && !strings.ContainsAny(back, `.\%`) {
		return back
	}
	return fallback
}
