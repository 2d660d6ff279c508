package web

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/templates/rooms"
	"github.com/longrun-casino/casino/templates/ui"
	"github.com/longrun-casino/casino/web/internal/classroom"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/model"
)

func (s *Site) showTeach(w http.ResponseWriter, r *http.Request) error {
	return s.renderTeach(w, r, r.URL.Query(), nil)
}

// renderTeach gives what was typed, or linked to, to the card of its lesson.
func (s *Site) renderTeach(w http.ResponseWriter, r *http.Request, typed url.Values, refusal error) (err error) {
	status, form := s.errors.FormResult(w, r, typed, refusal)
	form.Typed = typed
	page := model.Teach{Connection: s.connection(r), Copies: s.dir.OldCopies(r.Context())}
	if typed.Has("new-link") {
		page.NewLink = s.teacherLink(r)
	}
	if page.Rooms, err = s.classroom.Rooms(r.Context()); err != nil {
		return err
	}
	page.After = roomBefore(page.Rooms, typed)
	named, _ := s.findLesson(typed)
	for _, l := range s.lessons {
		if l == named {
			page.Cards = append(page.Cards, s.lessonCard(l, form))
		} else {
			page.Cards = append(page.Cards, s.lessonCard(l, ui.Form{}))
		}
	}
	return respond.Render(w, r, status, rooms.TeachPage(page))
}

// lessonCard offers the tables at which a lesson's defaults make a room.
func (s *Site) lessonCard(listed *lesson, form ui.Form) model.LessonCard {
	l := &listed.Lesson
	card := model.LessonCard{Lesson: l, Form: form, Forecast: s.forecast(listed, form.Typed)}
	for _, typed := range []url.Values{nil, form.Typed} {
		terms := classroom.WithDefaults(l, withTable(typed))
		if rules, err := s.floor.Rules(terms.Get("game"), terms.Get("rules")); err == nil && !rules.Overlapping {
			card.Chosen = rules.RuleSet
		}
	}
	for _, game := range s.floor.Games {
		for _, rules := range game.RuleSets {
			terms := url.Values{"game": {game.Name}, "rules": {rules.Name}}
			if l.Takes("versus") { // the contrast is the lesson, so no other bet stands in
				terms.Set("bet", l.Defaults["bet"])
			}
			if _, err := classroom.ReadPlan(s.floor.Games, l, classroom.WithDefaults(l, terms)); err == nil {
				card.Tables = append(card.Tables, rules)
			}
		}
	}
	if card.Chosen.Designed {
		card.Tables = append(card.Tables, card.Chosen)
	}
	return card
}

// forecast says how often a lesson turns out as expected with the settings in a form. It is empty if they are
// not valid.
func (s *Site) forecast(l *lesson, form url.Values) string {
	plan, err := classroom.ReadPlan(s.floor.Games, &l.Lesson, classroom.WithDefaults(&l.Lesson, withTable(form)))
	if err != nil {
		return ""
	}
	return l.forecast(plan.Rules, plan.Terms, s.floor.ViewOf(plan.Rules.RuleSet))
}

// showForecast answers a lesson's card as its settings are edited.
func (s *Site) showForecast(w http.ResponseWriter, r *http.Request) error {
	l, err := s.findLesson(r.URL.Query())
	if err != nil {
		return err
	}
	return respond.Render(w, r, http.StatusOK, rooms.ForecastText(s.forecast(l, r.URL.Query())))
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

func (s *Site) openRoom(w http.ResponseWriter, r *http.Request) error {
	code, err := s.newRoom(r.Context(), withTable(r.PostForm))
	if err != nil {
		return s.renderTeach(w, r, r.PostForm, err)
	}
	return respond.Redirect(w, r, "/teach/rooms/"+code)
}

func (s *Site) newRoom(ctx context.Context, form url.Values) (code string, _ error) {
	l, err := s.findLesson(form)
	if err != nil {
		return "", err
	}
	if form.Get("lesson") != "" {
		form = classroom.WithDefaults(&l.Lesson, form)
	}
	plan, err := classroom.ReadPlan(s.floor.Games, &l.Lesson, form)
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
	return respond.Redirect(w, r, "/teach")
}

// wayBack is the teacher's page that a form asks to return to, and never another site.
func wayBack(r *http.Request, fallback string) string {
	back := r.PostForm.Get("back")
	if (strings.HasPrefix(back, "/teach/rooms/") || strings.HasPrefix(back, "/board/")) && !strings.ContainsAny(back, `.\%`) {
		return back
	}
	return fallback
}
