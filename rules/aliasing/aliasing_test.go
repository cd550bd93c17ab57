package aliasing_test

import (
	"testing"

	"github.com/affinity/affinity/rules/aliasing"
	"github.com/affinity/affinity/rules/testkit"
)

const questions = `
.decl pair(a: Value, b: Value)
pair(a, b) :- defined_in(a, _), defined_in(b, _), is_buffer(a), is_buffer(b), may_alias(a, b), @value_name(a) < @value_name(b).
`

func TestRules(t *testing.T) {
	testkit.Check(t, aliasing.Source().Text+questions, map[string]testkit.Case{
		"views and choices": {
			Module: `
				func.func @f(%c: i1) {
				  %a = memref.alloc() : memref<f32>
				  %b = memref.alloc() : memref<f32>
				  %view = memref.cast %a : memref<f32> to memref<*xf32>
				  %either = arith.select %c, %a, %b : memref<f32>
				  return
				}`,
			Want: map[string][]string{
				"pair": {"%a %either", "%a %view", "%b %either", "%either %view"},
			},
		},
		"only what leaks meets what is foreign": {
			Module: `
				func.func @f(%argument: memref<4xf32>) {
				  %foreign = "test.give"() : () -> memref<4xf32>
				  %own = memref.alloc() : memref<4xf32>
				  %rank = memref.rank %own : memref<4xf32>
				  %passed = memref.alloc() : memref<4xf32>
				  "test.keep"(%passed) : (memref<4xf32>) -> ()
				  %pointed = memref.alloc() : memref<4xf32>
				  %address = memref.extract_aligned_pointer_as_index %pointed : memref<4xf32> -> index
				  return
				}`,
			Want: map[string][]string{
				"pair": {"%argument %foreign", "%foreign %passed", "%foreign %pointed"},
			},
		},
		"a buffer that comes back from a tensor": {
			Module: `
				%first = memref.alloc() : memref<f32>
				%other = memref.alloc() : memref<f32>
				%tensor = bufferization.to_tensor %first restrict writable : memref<f32> to tensor<f32>
				%second = bufferization.to_buffer %tensor : tensor<f32> to memref<f32>`,
			Want: map[string][]string{"pair": {"%first %second"}},
		},
		"distinct objects and their views": {
			Module: `
				func.func @f(%x: memref<4xf32>, %y: memref<4xf32>) {
				  %p, %q = memref.distinct_objects %x, %y : memref<4xf32>, memref<4xf32>
				  %v = memref.cast %q : memref<4xf32> to memref<?xf32>
				  return
				}`,
			Want: map[string][]string{"pair": {"%p %x", "%p %y", "%q %v", "%q %x", "%q %y", "%v %x", "%v %y", "%x %y"}},
		},
		"results whose types were not found": {
			Module: "%made = other.make\n%view = other.view %made",
			Want:   map[string][]string{"pair": {"%made %view"}},
		},
		"a buffer kept in a buffer": {
			Module: `
				%inner = memref.alloc() : memref<f32>
				%box = memref.alloc() : memref<memref<f32>>
				memref.store %inner, %box[] : memref<memref<f32>>
				%out = memref.load %box[] : memref<memref<f32>>`,
			Want: map[string][]string{
				"pair": {"%box %out", "%inner %out"},
			},
		},
	})
}
