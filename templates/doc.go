// Package templates and the packages below it render the site's HTML and SVG. They serve this site only, and are not
// part of the module's Go API.
//
// Packages ui, chart and chance are shared. Packages tables, analysis and rooms hold the pages, and each page's data
// is a struct beside its template.
//
// The Content-Security-Policy forbids inline styles and scripts. Sizes and positions that vary are therefore written
// as SVG attributes.
package templates
