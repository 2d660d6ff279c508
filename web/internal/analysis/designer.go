package analysis

import (
	"cmp"
	"maps"
	"net/http"
	"net/url"
	"strconv"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/spinner"
	"github.com/longrun-casino/casino/games/stats"
	"github.com/longrun-casino/casino/templates/tables/prizewheel"
	"github.com/longrun-casino/casino/web/internal/forms"
	"github.com/longrun-casino/casino/web/internal/respond"
)

// A designerForm is the query of the spinner designer. The page's own form sends Price and Rows. A link sends Rules.
type designerForm struct {
	Rules string      `form:"rules"` // a ready-made spinner's name, or a whole design as text
	Price *string     `form:"price"`
	Rows  [][2]string `form:"-"` // the count and the prize of each row
}

func decodeDesignerForm(query url.Values) designerForm {
	form := forms.Decode[designerForm](query)
	for i := range spinner.MaxRows {
		count, prize := rowFieldNames(i)
		form.Rows = append(form.Rows, [2]string{query.Get(count), query.Get(prize)})
	}
	return form
}

// rowFieldNames returns the names of the two fields of the row at an index. The names count from 1.
func rowFieldNames(index int) (count, prize string) {
	n := strconv.Itoa(index + 1)
	return "count-" + n, "prize-" + n
}

// ShowDesigner serves the page on which a visitor designs a spinner and sees its odds.
func (h *Handlers) ShowDesigner(w http.ResponseWriter, r *http.Request) error {
	typed := r.URL.Query()
	form := decodeDesignerForm(typed)
	var page prizewheel.Designer
	var refusal error
	if form.Price != nil {
		page.Design, refusal = spinner.FromFields(*form.Price, form.Rows)
	} else {
		text := cmp.Or(games.Normalize(form.Rules), spinner.Names()[0])
		page.Design, refusal = spinner.Parse(text)
		if refusal == nil {
			text = page.Design.String()
		}
		typed = fieldsOfDesign(text)
	}
	// Leave empty fields out of the page's address. The price stays, because it marks the query as the form's.
	maps.DeleteFunc(typed, func(field string, values []string) bool { return values[0] == "" && field != "price" })

	if refusal == nil {
		slip := games.Slip{{Bet: spinner.Bet, Stake: page.Design.Price()}}
		page.ExpectedValueTable = stats.NewExpectedValueTable(slip, page.Design.Odds())
		page.FairPrice = page.Design.FairPrice()
		page.Query = url.Values{"rules": {page.Design.Name()}}.Encode()
	} else {
		page.Query = typed.Encode()
	}

	var status int
	status, page.Form = h.Errors.FormResult(w, r, typed, refusal)
	page.Form.Typed = typed
	if respond.FromHTMX(r) {
		status = http.StatusOK // htmx sends the form while the visitor types, so an unfinished row is not an error
	}
	reply := respond.PageOrFragment{
		Page:     prizewheel.DesignPage(page),
		Fragment: prizewheel.DesignReply(page),
		Target:   "#verdict",
	}
	return reply.Show(w, r, status)
}

// fieldsOfDesign splits a design's text into the form's fields. It accepts an invalid design too, so that the visitor
// can correct it in the form.
func fieldsOfDesign(text string) url.Values {
	price, rows := spinner.Fields(text)
	fields := url.Values{"price": {price}}
	for i, row := range rows {
		count, prize := rowFieldNames(i)
		fields.Set(count, row[0])
		fields.Set(prize, row[1])
	}
	return fields
}
