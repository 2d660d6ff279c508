package lan

import (
	"image/color"

	"github.com/boombuler/barcode/qr"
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
