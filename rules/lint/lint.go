// Package lint finds placement mistakes and waste, and measures the traffic
// between devices. The lints are the .dl files here; docs/lint.md describes them.
package lint
