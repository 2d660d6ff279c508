package carnival

import (
	"fmt"
	"math/big"

	"github.com/longrun-casino/casino/games/custom"
)

// simulatedGames each have a name, draws, and the test of their one prize.
var simulatedGames = [][3]string{
	{"High rollers", `{"from":"die","times":2}`, `"if":"sum","is":"10+"`},
	{"Snap", `{"from":"deck","times":2}`, `"if":"alike","is":"2"`},
	{"Three heads", `{"from":"coin","times":3}`, `"if":"count","of":["heads"],"is":"3"`},
	{
		"Gold ball",
		`{"from":"bag","faces":[{"face":"gold"},{"face":"blue","count":4}]}`,
		`"if":"order","faces":[["gold"]]`,
	},
	{"Lucky seven", `{"from":"die","times":2}`, `"if":"sum","is":"7"`},
	{"Royal card", `{"from":"deck"}`, `"if":"order","faces":[["picture"]]`},
	{"Triple", `{"from":"die","times":3}`, `"if":"alike","is":"3"`},
	{
		"Red slice",
		`{"from":"wheel","faces":[{"face":"red","count":3},{"face":"black","count":5}]}`,
		`"if":"order","faces":[["red"]]`,
	},
	{"Odd product", `{"from":"die","times":2}`, `"if":"product","is":"odd"`},
	{
		"Fruit match",
		`{"from":"reel","times":3,"faces":[{"face":"lemon"},{"face":"plum"},{"face":"bell"}]}`,
		`"if":"alike","is":"3"`,
	},
}

// SimulatedDesign picks a game and a price by the seat, and sets the prize for a return inside the room's range.
func (p *Plan) SimulatedDesign(seat int) custom.Design {
	parts := simulatedGames[seat%len(simulatedGames)]
	price := max(p.MaxPrice*(2+seat%4)/10, 1)
	design, _ := custom.ReadDesign(fmt.Sprintf(`{"name":"%s","price":%d,"draws":[%s],"prizes":[{"pay":1,%s}]}`,
		parts[0], price, parts[1], parts[2]))
	game, _ := custom.New(design) // all of these games are valid

	wanted := new(big.Rat).Sub(p.MaxReturn, p.MinReturn)
	wanted.Mul(wanted, big.NewRat(int64(4+seat%5), 10)).Add(wanted, p.MinReturn)
	design.Prizes[0].Pay = custom.Number(game.PayFor(0, wanted).FloatString(0))
	return design
}
