// Package templates and the packages below it draw the values of web/model
// as HTML and SVG. They serve this site only, and are no part of the module's Go API.
//
// format, ui and chart are the shared parts; tables, analysis and rooms are the pages.
//
// The Content-Security-Policy allows nothing inline, so sizes and positions
// that vary are SVG attributes, never styles.
package templates
