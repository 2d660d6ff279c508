package rooms

import (
	"fmt"
	"strconv"
	"strings"
)

func qrBox(qr [][]bool) string { return fmt.Sprintf("0 0 %d %[1]d", len(qr)) }

// qrPath draws each dark cell of a QR code as a unit square of an SVG path.
func qrPath(qr [][]bool) string {
	var path strings.Builder
	for y, row := range qr {
		for x, dark := range row {
			if dark {
				path.WriteString("M" + strconv.Itoa(x) + " " + strconv.Itoa(y) + "h1v1h-1z")
			}
		}
	}
	return path.String()
}
