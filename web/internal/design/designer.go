// Package design has the handlers for designing a game, and for saving, loading and sharing one.
package design

import (
	"cmp"
	"math/big"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/spinner"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/designer"
	"github.com/longrun-casino/casino/web/internal/designform"
	"github.com/longrun-casino/casino/web/internal/designs"
	"github.com/longrun-casino/casino/web/internal/forms"
	"github.com/longrun-casino/casino/web/internal/lan"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/session"
	"github.com/longrun-casino/casino/web/internal/tablelist"
)

// Handlers serves the designer.
type Handlers struct {
	Tables   tablelist.List
	Designs  *designs.Store
	Sessions *session.Store
	Network  *lan.Network
	Errors   *respond.Errors
}

type designerQuery struct {
	Rules string  `form:"rules"` // a design of either kind, the name of an example, or a digest
	Price *string `form:"price"` // sent by both forms
	Aim   string  `form:"aim"`
}

// isSpinner reports whether a design is in the spinner's short notation, or is the name of a ready spinner.
func isSpinner(rules string) bool {
	text := games.Normalize(rules)
	return slices.Contains(spinner.Names(), text) || strings.Contains(text, ":") && !strings.HasPrefix(text, "{")
}

func (h *Handlers) gameOf(rules string) *table.Game {
	name := "custom"
	if isSpinner(rules) {
		name = "spinner"
	}
	game, _ := h.Tables.Find(name) // the catalog has both
	return game
}

// Show serves the page on which a visitor designs a game and sees its odds.
func (h *Handlers) Show(w http.ResponseWriter, r *http.Request) error {
	return h.show(w, r, r.URL.Query(), nil)
}

// show serves the designer for some fields. A problem, if there is one, is shown in place of the odds.
func (h *Handlers) show(w http.ResponseWriter, r *http.Request, fields url.Values, problem error) error {
	query := forms.Decode[designerQuery](fields)
	page := designer.Data{Aim: readAim(query.Aim), Teacher: h.Sessions.IsTeacher(r), IsFresh: len(fields) == 0}
	page.Examples = slices.Concat(h.gameOf("").RuleSets, h.gameOf(spinner.Names()[0]).RuleSets)

	var rules *table.Rules
	var err error
	switch {
	case designform.IsSent(fields):
		page.Editor = designform.Read(fields)
		rules, err = h.checkCustom(&page)
	case query.Price != nil:
		rules, err = h.checkSpinner(&page, *query.Price, spinnerRows(fields))
	case isSpinner(query.Rules):
		price, rows := spinner.Fields(query.Rules)
		if design, err := spinner.Parse(query.Rules); err == nil {
			price, rows = spinner.Fields(design.String())
		}
		rules, err = h.checkSpinner(&page, price, rows)
	default:
		rules, err = h.openCustom(&page, query.Rules)
	}
	if query.Aim != "" {
		page.Address += "&aim=" + url.QueryEscape(query.Aim)
	}
	status, result := h.Errors.FormResult(w, r, nil, cmp.Or(problem, err))
	page.Refusal = result.Refusal
	if page.Refusal == nil {
		page.Rules = rules.RuleSet
	}
	if respond.FromHTMX(r) || page.IsRearranged {
		status = http.StatusOK // the visitor is still at work, so an unfinished design is not an error
	}
	reply := respond.PageOrFragment{Page: designer.Page(page), Fragment: designer.Reply(page), Target: "#verdict"}
	return reply.Show(w, r, status)
}

// openCustom fills the form with a design that a link names. The design may be unfinished.
func (h *Handlers) openCustom(page *designer.Data, text string) (*table.Rules, error) {
	design, err := custom.ReadDesign(text)
	if !strings.HasPrefix(games.Normalize(text), "{") {
		var named *table.Rules
		named, err = h.gameOf("").Rules(text)
		if err == nil {
			design = named.Design.Design()
		}
	}
	page.Editor = designform.Open(design)
	if err != nil {
		page.Address = "/design?rules=" + url.QueryEscape(text)
		return nil, err
	}
	return h.checkCustom(page)
}

func (h *Handlers) checkCustom(page *designer.Data) (*table.Rules, error) {
	page.Address = "/design?rules=" + url.QueryEscape(page.Design.JSON())
	return designform.Check(h.gameOf(""), page.Design)
}

func spinnerRows(fields url.Values) (rows [][2]string) {
	for i := range spinner.MaxRows {
		count, prize := fields.Get(designer.FieldName("count", i)), fields.Get(designer.FieldName("prize", i))
		rows = append(rows, [2]string{count, prize})
	}
	return rows
}

func (h *Handlers) checkSpinner(page *designer.Data, price string, rows [][2]string) (*table.Rules, error) {
	page.Spinner = &designer.SpinnerForm{Price: price, Rows: make([][2]string, spinner.MaxRows)}
	copy(page.Spinner.Rows, rows)
	design, err := spinner.FromFields(price, rows)
	if err == nil {
		page.Address = "/design?rules=" + url.QueryEscape(design.Name())
		return h.gameOf(design.Name()).Rules(design.Name())
	}
	fields := url.Values{"price": {price}}
	for i, row := range page.Spinner.Rows {
		if row != [2]string{} {
			fields.Set(designer.FieldName("count", i), row[0])
			fields.Set(designer.FieldName("prize", i), row[1])
		}
	}
	page.Address = "/design?" + fields.Encode()
	return nil, err
}

// readAim reads a return as a percentage, with or without its sign.
func readAim(typed string) designer.Aim {
	aim := designer.Aim{Typed: typed}
	text := strings.TrimSuffix(games.Normalize(typed), "%")
	if text == "" {
		return aim
	}
	share, err := games.ParseNumber("aim", text+"%")
	if err != nil || share.Sign() < 0 || share.Cmp(big.NewRat(10, 1)) > 0 {
		aim.Problem = "Type the return as a percentage from 0 to 1,000, such as 90."
	} else {
		aim.Return = share
	}
	return aim
}
