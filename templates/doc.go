// Package templates turns typed values into the site's HTML and SVG. It serves
// this site only, and is no part of the module's Go API.
//
// The Content-Security-Policy allows nothing inline, so sizes and positions
// that vary are SVG attributes, never styles.
package templates
