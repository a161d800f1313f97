import dev.bakeoff.core.Problem;
import dev.bakeoff.core.ProblemProvider;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Inverts a map from roles to members in one pass instead of searching every role for every user.
 * Precondition: none.
 */
public class RolesByUser implements ProblemProvider {
  @Override
  public Problem<Map<String, List<String>>, Map<String, Set<String>>> problem() {
    return Problem.<Map<String, List<String>>, Map<String, Set<String>>>named("roles-by-user")
        .workload("typical", RolesByUser::typical)
        .sizes(20, 200)
        .reference("plain", RolesByUser::plain)
        .strategy("fast", RolesByUser::fast)
        .build();
  }

  static Map<String, List<String>> typical(int size, Random random) {
    Map<String, List<String>> members = new HashMap<>();
    for (int i = 0; i < size; i++) {
      List<String> users = new ArrayList<>();
      for (int n = random.nextInt(6); n > 0; n--) users.add("user" + random.nextInt(2 * size));
      members.put("role" + i, users);
    }
    return members;
  }

  static Map<String, Set<String>> plain(Map<String, List<String>> members) {
    Set<String> users = new HashSet<>();
    members.values().forEach(users::addAll);
    Map<String, Set<String>> roles = new HashMap<>();
    for (String user : users) {
      roles.put(
          user,
          members.keySet().stream()
              .filter(role -> members.get(role).contains(user))
              .collect(Collectors.toSet()));
    }
    return roles;
  }

  static Map<String, Set<String>> fast(Map<String, List<String>> members) {
    Map<String, Set<String>> roles = new HashMap<>();
    members.forEach(
        (role, users) -> {
          for (String user : users) roles.computeIfAbsent(user, key -> new HashSet<>()).add(role);
        });
    return roles;
  }
}
