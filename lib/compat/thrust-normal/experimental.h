/* Where normal_distribution was until Thrust 1.7. */
THRUST_NAMESPACE_BEGIN
namespace random
{
namespace experimental
{
using random::normal_distribution;
}
} // namespace random

namespace experimental
{
using random::normal_distribution;
}
THRUST_NAMESPACE_END
