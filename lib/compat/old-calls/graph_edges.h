/*
 * The graph calls that gained an edge-data argument in CUDA 13; a null one means the default edges of earlier
 * releases. The runtime and the driver differ only in their names, so each includes this file with its own
 * definitions of the macros that are undefined at the end.
 */

/* clang-format off */
NVWRAP_INLINE NVWRAP_STATUS NVWRAP_OLD_API(GraphAddDependencies)(NVWRAP_GRAPH graph, const NVWRAP_NODE *from,
	const NVWRAP_NODE *to, size_t count)
{
	return NVWRAP_API(GraphAddDependencies)(graph, from, to, NULL, count);
}

NVWRAP_INLINE NVWRAP_STATUS NVWRAP_OLD_API(GraphRemoveDependencies)(NVWRAP_GRAPH graph, const NVWRAP_NODE *from,
	const NVWRAP_NODE *to, size_t count)
{
	return NVWRAP_API(GraphRemoveDependencies)(graph, from, to, NULL, count);
}

NVWRAP_INLINE NVWRAP_STATUS NVWRAP_OLD_API(GraphGetEdges)(NVWRAP_GRAPH graph, NVWRAP_NODE *from, NVWRAP_NODE *to,
	size_t *count)
{
	return NVWRAP_API(GraphGetEdges)(graph, from, to, NULL, count);
}

NVWRAP_INLINE NVWRAP_STATUS NVWRAP_OLD_API(GraphNodeGetDependencies)(NVWRAP_NODE node, NVWRAP_NODE *nodes,
	size_t *count)
{
	return NVWRAP_API(GraphNodeGetDependencies)(node, nodes, NULL, count);
}

NVWRAP_INLINE NVWRAP_STATUS NVWRAP_OLD_API(GraphNodeGetDependentNodes)(NVWRAP_NODE node, NVWRAP_NODE *nodes,
	size_t *count)
{
	return NVWRAP_API(GraphNodeGetDependentNodes)(node, nodes, NULL, count);
}

NVWRAP_INLINE NVWRAP_STATUS NVWRAP_OLD_API(GraphAddNode)(NVWRAP_NODE *node, NVWRAP_GRAPH graph,
	const NVWRAP_NODE *dependencies, size_t count, NVWRAP_NODE_PARAMS *params)
{
	return NVWRAP_API(GraphAddNode)(node, graph, dependencies, NULL, count, params);
}

NVWRAP_INLINE NVWRAP_STATUS NVWRAP_OLD_API(StreamUpdateCaptureDependencies)(NVWRAP_STREAM stream,
	NVWRAP_NODE *dependencies, size_t count, unsigned flags NVWRAP_DEFAULT(0))
{
	return NVWRAP_API(StreamUpdateCaptureDependencies)(stream, dependencies, NULL, count, flags);
}
/* clang-format on */

#undef NVWRAP_STATUS
#undef NVWRAP_GRAPH
#undef NVWRAP_NODE
#undef NVWRAP_NODE_PARAMS
#undef NVWRAP_STREAM
#undef NVWRAP_API
#undef NVWRAP_OLD_API
