package design

import (
	"bytes"
	"cmp"
	"io"
	"net/http"
	"net/url"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/longrun-casino/casino/games"
	"github.com/longrun-casino/casino/games/custom"
	"github.com/longrun-casino/casino/games/table"
	"github.com/longrun-casino/casino/templates/designer"
	"github.com/longrun-casino/casino/web/internal/forms"
	"github.com/longrun-casino/casino/web/internal/lan"
	"github.com/longrun-casino/casino/web/internal/respond"
	"github.com/longrun-casino/casino/web/internal/roompage"
)

type rulesForm struct {
	Rules string `form:"rules"`
}

func (h *Handlers) rulesIn(fields url.Values) (*table.Rules, error) {
	typed := forms.Decode[rulesForm](fields).Rules
	return h.gameOf(typed).Rules(typed)
}

// Save sends a game as a JSON file.
func (h *Handlers) Save(w http.ResponseWriter, r *http.Request) error {
	rules, err := h.rulesIn(r.URL.Query())
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	respond.Attach(w, "game-"+rules.FullTitle+".json")
	_, _ = io.WriteString(w, rules.Design.Design().File()) // a failure means that the client has disconnected
	return nil
}

// Load opens a saved file in the designer. If the file is not a design, the page keeps the design that it had.
func (h *Handlers) Load(w http.ResponseWriter, r *http.Request) error {
	design, err := uploadedDesign(r)
	if err != nil {
		_, query, _ := strings.Cut(r.PostForm.Get("back"), "?")
		before, _ := url.ParseQuery(query) // whatever can be read of it is worth keeping
		return h.show(w, r, before, err)
	}
	return respond.Redirect(w, r, "/design?rules="+url.QueryEscape(design.JSON()))
}

func uploadedDesign(r *http.Request) (custom.Design, error) {
	file, _, err := r.FormFile("file")
	if err != nil {
		return custom.Design{}, games.Refuse("rules", "Choose a file, and then press Load.")
	}
	defer file.Close()
	text, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	if err != nil || !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return custom.Design{}, games.Refuse("rules", "That file is not a saved game. Choose one that ends in .json.")
	}
	return custom.ReadDesign(string(text))
}

// Share stores a game, and leads to the page with its short link.
func (h *Handlers) Share(w http.ResponseWriter, r *http.Request) error {
	rules, err := h.rulesIn(r.PostForm)
	if err == nil {
		err = h.Designs.Keep(rules)
	}
	if err != nil {
		return err
	}
	return respond.Redirect(w, r, "/design/shared?rules="+url.QueryEscape(rules.Name))
}

// ShowShared shows the short link and the QR code of a game that has been stored.
func (h *Handlers) ShowShared(w http.ResponseWriter, r *http.Request) error {
	rules, err := h.rulesIn(r.URL.Query())
	if err == nil {
		_, err = h.Tables.Rules(rules.Game, rules.Name) // which fails unless the link would work
	}
	if err != nil {
		return err
	}
	origin := roompage.PhoneOrigin(r, h.Network)
	page := designer.SharedGame{Rules: rules.RuleSet, IsLocal: origin == ""}
	page.Link = cmp.Or(origin, "http://"+r.Host) + "/" + rules.Game + "?rules=" + url.QueryEscape(rules.Name)
	page.QR, err = lan.QR(page.Link)
	if err != nil {
		return err
	}
	return respond.Render(w, r, http.StatusOK, designer.SharedPage(page))
}
