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
	"github.com/longrun-casino/casino/web/internal/respond"
)

// ShowDesigner takes a design from its own form, or else from "rules".
func (h *Handlers) ShowDesigner(w http.ResponseWriter, r *http.Request) error {
	typed := r.URL.Query()
	var page prizewheel.Designer
	var refusal error
	if typed.Has("price") {
		rows := make([][2]string, spinner.MaxRows)
		for i := range rows {
			rows[i] = [2]string{typed.Get("count-" + strconv.Itoa(i+1)), typed.Get("prize-" + strconv.Itoa(i+1))}
		}
		page.Design, refusal = spinner.FromFields(typed.Get("price"), rows)
	} else {
		written := cmp.Or(games.Normalize(typed.Get("rules")), spinner.Names()[0])
		if page.Design, refusal = spinner.Parse(written); refusal == nil {
			written = page.Design.String()
		}
		typed = designFields(written)
	}
	maps.DeleteFunc(typed, func(field string, values []string) bool { return values[0] == "" && field != "price" })
	if page.Query = typed.Encode(); refusal == nil {
		page.ExpectedValueTable = stats.NewExpectedValueTable(games.Slip{{Bet: spinner.Bet, Stake: page.Design.Price()}}, page.Design.Odds())
		page.FairPrice, page.Query = page.Design.FairPrice(), url.Values{"rules": {page.Design.Name()}}.Encode()
	}
	status, form := h.Errors.FormResult(w, r, typed, refusal)
	if page.Form, page.Form.Typed = form, typed; respond.FromHTMX(r) {
		status = http.StatusOK // a row that is half typed is no fault
	}
	return respond.PageOrFragment{Page: prizewheel.DesignPage(page), Fragment: prizewheel.DesignReply(page), Target: "#verdict"}.Show(w, r, status)
}

// designFields spreads a design over the form, a faulty one too, so that it can be mended there.
func designFields(written string) url.Values {
	price, rows := spinner.Fields(written)
	fields := url.Values{"price": {price}}
	for i, row := range rows {
		fields.Set("count-"+strconv.Itoa(i+1), row[0])
		fields.Set("prize-"+strconv.Itoa(i+1), row[1])
	}
	return fields
}
