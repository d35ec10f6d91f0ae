# A stack of unpadded convolutions, as tools/training/networks.py writes it. Pixels keep their channels together.

from libc.stdint cimport int8_t, int32_t, uint8_t
from libc.string cimport memcpy

cdef extern from *:
    """
    #if defined(__GNUC__)
    typedef float Lanes __attribute__((vector_size(16), aligned(4), may_alias));
    #define add_times(sum, lanes, factor) ((sum) + (lanes) * (factor))
    #else
    typedef struct { float lane[4]; } Lanes;
    static __inline Lanes add_times(Lanes sum, Lanes lanes, float factor) {
        for (int i = 0; i < 4; i++) sum.lane[i] += lanes.lane[i] * factor;
        return sum;
    }
    #endif
    """
    # Four floats in one register: SSE, Neon or WebAssembly's SIMD.
    ctypedef struct Lanes:
        pass
    Lanes add_times(Lanes total, Lanes lanes, float factor) noexcept nogil

cdef enum:
    MOST_LAYERS = 8
    MOST_WEIGHTS = 1 << 18
    MOST_VALUES = 1 << 17   # in the input or output of a layer
    GROUP = 8               # output channels that are worked out together

cdef struct Layer:
    int32_t side, stride, inputs, outputs
    const float *weights    # for each group of outputs: its biases, then its weights

cdef struct Network:
    int depth
    Layer layers[MOST_LAYERS]
    float weights[MOST_WEIGHTS]
    float values[2][MOST_VALUES]    # the input goes in the first


cdef inline const uint8_t *load_network(Network *network, const uint8_t *data) noexcept nogil:
    """Gives the address after it. The weights are the package's own, and are trusted."""
    cdef float *kept = network.weights
    cdef float scales[GROUP]
    cdef Layer *layer
    cdef const int8_t *levels
    cdef int index, group, tap, taps, lane
    network.depth = data[0]
    data += 4
    for index in range(network.depth):
        layer = &network.layers[index]
        memcpy(layer, data, 16)
        layer.weights, taps = kept, layer.side * layer.side * layer.inputs
        levels = <const int8_t *>data + 16 + 8 * layer.outputs
        for group in range(layer.outputs // GROUP):
            memcpy(scales, data + 16 + 4 * GROUP * group, sizeof(scales))
            memcpy(kept, data + 16 + 4 * (layer.outputs + GROUP * group), sizeof(scales))
            kept += GROUP
            for tap in range(taps):
                for lane in range(GROUP):
                    kept[lane] = scales[lane] * levels[tap * layer.outputs + GROUP * group + lane]
                kept += GROUP
        data = <const uint8_t *>levels + taps * layer.outputs
    return data


cdef inline void convolve_four(const Layer *layer, const float **sources, int line, float **targets) noexcept nogil:
    """Four pixels by eight channels at a time, which is as much as sixteen registers hold."""
    cdef const Lanes *weights = <const Lanes *>layer.weights
    cdef const float *a = sources[0]
    cdef const float *b = sources[1]
    cdef const float *c = sources[2]
    cdef const float *d = sources[3]
    cdef Lanes a0, a1, b0, b1, c0, c1, d0, d1, low, high
    cdef Py_ssize_t group, row, at, run = layer.side * layer.inputs
    for group in range(layer.outputs // GROUP):
        a0 = b0 = c0 = d0 = weights[0]
        a1 = b1 = c1 = d1 = weights[1]
        weights += 2
        for row in range(layer.side):
            for at in range(row * line, row * line + run):
                low, high = weights[0], weights[1]
                weights += 2
                a0, a1 = add_times(a0, low, a[at]), add_times(a1, high, a[at])
                b0, b1 = add_times(b0, low, b[at]), add_times(b1, high, b[at])
                c0, c1 = add_times(c0, low, c[at]), add_times(c1, high, c[at])
                d0, d1 = add_times(d0, low, d[at]), add_times(d1, high, d[at])
        (<Lanes *>targets[0])[2 * group], (<Lanes *>targets[0])[2 * group + 1] = a0, a1
        (<Lanes *>targets[1])[2 * group], (<Lanes *>targets[1])[2 * group + 1] = b0, b1
        (<Lanes *>targets[2])[2 * group], (<Lanes *>targets[2])[2 * group + 1] = c0, c1
        (<Lanes *>targets[3])[2 * group], (<Lanes *>targets[3])[2 * group + 1] = d0, d1


cdef inline const float *run_network(Network *network, int side) noexcept nogil:
    """The last layer's outputs, for the square of this side in values[0]."""
    cdef const float *sources[4]
    cdef float *targets[4]
    cdef const Layer *layer
    cdef float *source = network.values[0]
    cdef float *target = network.values[1]
    cdef int index, after, four, lane, pixel, at
    for index in range(network.depth):
        layer = &network.layers[index]
        if index:
            for at in range(side * side * layer.inputs):
                source[at] = source[at] if source[at] > 0 else <float>0
        after = (side - layer.side) // layer.stride + 1
        for four in range((after * after + 3) // 4):
            for lane in range(4):
                pixel = min(4 * four + lane, after * after - 1)
                sources[lane] = source + (pixel // after * side + pixel % after) * layer.stride * layer.inputs
                targets[lane] = target + pixel * layer.outputs
            convolve_four(layer, sources, side * layer.inputs, targets)
        source, target, side = target, source, after
    return source
