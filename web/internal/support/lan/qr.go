package lan

import (
	"image/color"
	"strings"

	"github.com/boombuler/barcode/qr"

	"github.com/longrun-casino/casino/games"
)

// QR returns the rows of a QR code, true where a module is dark, with the
// quiet margin that scanners need.
func QR(text string) ([][]bool, error) {
	const margin = 4
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return nil, err
	}
	size := code.Bounds().Dx()
	rows := make([][]bool, size+2*margin)
	for y := range rows {
		rows[y] = make([]bool, len(rows))
	}
	for y := range size {
		for x := range size {
			rows[y+margin][x+margin] = color.GrayModel.Convert(code.At(x, y)) == color.Gray{}
		}
	}
	return rows, nil
}

// Blocks draws a QR code for a terminal, with two rows on each line. Without ANSI colours it assumes light text on a
// dark background.
func Blocks(rows [][]bool, ansi bool) string {
	glyphs := []rune("█▄▀ ") // indexed by 1 for a dark top half, plus 2 for a dark bottom half
	var text strings.Builder
	for y := 0; y < len(rows); y += 2 {
		var line []rune
		for x := range rows[y] {
			dark := games.OneIf(rows[y][x]) + 2*games.OneIf(y+1 < len(rows) && rows[y+1][x])
			line = append(line, glyphs[dark])
		}
		if ansi {
			text.WriteString("\x1b[97;40m" + string(line) + "\x1b[0m\n")
		} else {
			text.WriteString(string(line) + "\n")
		}
	}
	return text.String()
}
