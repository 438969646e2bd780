/* Device links: the targets that one must keep, and the one that a host link lacks. */
#include "rewrite/targets.h"

#include "files/files.h"
#include "files/shield.h"

#define LINKED_BINARY_PREFIX "__cudaRegisterLinkedBinary_"

static void collect_device_code(struct objects *objects, const struct object *object)
{
	if (object->images.count)
		PUSH(objects, object);
	EACH(member, object->members)
		collect_device_code(objects, *member);
}

struct objects device_code_inputs(struct rewrite *rw)
{
	struct objects objects = { 0 };
	struct link_line line;

	if ((rw->phase != PHASE_LINK && rw->phase != PHASE_DEVICE_LINK) ||
	    !link_line_read(&line, rw->command, rw->facts))
		return objects;
	/* The toolkit's own libraries hold every target, and some are enormous. */
	EACH(input, line.inputs)
		if (input->arg && input->path && !input->is_source && !text_match("*.so*", path_name(input->path)) &&
		    !link_is_cuda_library(rw->facts->profile, link_input_name(input)))
			collect_device_code(&objects, facts_object(rw->facts, input->path));
	return objects;
}

static struct objects only_relocatable(struct objects objects)
{
	struct objects relocatable = { 0 };

	EACH(object, objects)
		if ((*object)->relocatable_device_code)
			PUSH(&relocatable, *object);
	return relocatable;
}

/* nvlink takes machine code that the target could run, and otherwise compiles PTX for it. */
static bool all_hold(struct objects objects, struct arch arch, bool exactly)
{
	EACH(object, objects) {
		bool holds = false;

		EACH(image, (*object)->images)
			holds |= exactly ? image->kind != IMAGE_PTX && image->arch.sm == arch.sm
					 : image_runs_on(*image, arch.sm) &&
						   (image->arch.suffix != 'a' || arch.suffix == 'a');
		if (!holds)
			return false;
	}
	return true;
}

static void add_held(struct targets *targets, struct objects objects, const struct toolkit *toolkit, bool exactly)
{
	struct map tried = { 0 };

	EACH(object, objects)
		EACH(image, (*object)->images)
			if ((!exactly || image->kind != IMAGE_PTX) && map_add(&tried, arch_text(image->arch)) &&
			    toolkit_has_arch(toolkit, image->arch) && all_hold(objects, image->arch, exactly))
				targets_add(targets, image->arch, IMAGE_MACHINE, image->arch);
}

static void add_common_targets(struct targets *targets, struct objects objects, const struct toolkit *toolkit)
{
	add_held(targets, objects, toolkit, true);
	if (!targets_any_left(targets))
		add_held(targets, objects, toolkit, false);
}

static void add_local_gpus(struct rewrite *rw, struct targets *targets, struct objects objects)
{
	const struct gpus *gpus = facts_gpus(rw->facts);

	EACH(card, gpus->cards) {
		struct arch arch = { toolkit_best_sm(facts_toolkit(rw->facts), card->sm), 0 };

		if (!arch.sm || rw->symptoms->as_typed_gpus || targets_run_on(targets, card->sm, false) ||
		    !all_hold(objects, arch, false))
			continue;
		targets_add(targets, arch, IMAGE_MACHINE, arch);
		rw->plan->added_gpu_code = true;
	}
}

static struct words machine_code_names(const struct targets *targets)
{
	struct words names = { 0 };

	EACH(target, targets->list)
		if (!target->dropped && target->image.kind == IMAGE_MACHINE)
			words_add(&names, image_name(target->image));
	return names;
}

static void keep_held_targets(struct rewrite *rw)
{
	const struct toolkit *toolkit = rewrite_nvcc_toolkit(rw);
	const struct command *command = rw->command;

	if (!toolkit || command_find(command, OPT_NO_DEVICE_LINK) || command_find(command, OPT_CUBIN) ||
	    command_find(command, OPT_DEVICE_LTO))
		return;

	struct objects objects = only_relocatable(device_code_inputs(rw));
	struct targets targets = targets_read(rw);
	bool lacking = false, compiles = command_has_language(command, LANGUAGE_CUDA);

	if (!objects.count || !targets.understood)
		return;
	EACH(target, targets.list)
		lacking |= target->image.kind == IMAGE_MACHINE && !all_hold(objects, target->image.arch, false);
	/* Targets that the user chose and the objects hold stay as they are; sources fix them too. */
	bool open = lacking || (!compiles && (!targets.named || rw->plan->changed_targets));

	EACH(target, targets.list)
		target->dropped |= lacking && !all_hold(objects, target->image.arch, false);
	if (open)
		add_common_targets(&targets, objects, toolkit);
	if (!compiles || lacking)
		add_local_gpus(rw, &targets, objects);
	if (!targets_any_left(&targets) || (!lacking && targets.list.count == targets.read_count))
		return;
	targets_write(rw, &targets);
	rewrite_note(rw, lacking && !rw->plan->changes.count ? CHANGE_REPAIR : CHANGE_SILENT,
		     text_format("device-linked for %s", rewrite_list(machine_code_names(&targets))));
}

static bool awaits_device_link(const struct object *object, const struct map *missing)
{
	EACH(symbol, object->undefined)
		if (object->relocatable_device_code && map_has(missing, *symbol))
			return true;
	return false;
}

/* A member that the host link never takes may still define a device function, so archives go in whole. */
static bool has_unlinked_code(const struct object *object, const struct link_scan *scan)
{
	EACH(symbol, object->undefined)
		if (text_starts(*symbol, LINKED_BINARY_PREFIX) && !link_defines(scan, *symbol))
			return object->relocatable_device_code;
	EACH(member, object->members)
		if (has_unlinked_code(*member, scan))
			return true;
	return false;
}

/* nvlink knows an input by its suffix, gets its name through a shell, and cannot read a thin archive. */
static void add_nvlink_input(struct rewrite *rw, struct words *words, const struct object *object)
{
	bool thin = object->members.count && !text_equal(object->members.at[0]->path, object->path);
	const char *suffix = object->kind == OBJECT_ARCHIVE ? os_traits.windows ? ".lib" : ".a"
			     : os_traits.windows            ? ".obj"
							    : ".o";

	if (thin) {
		EACH(member, object->members)
			if ((*member)->relocatable_device_code)
				add_nvlink_input(rw, words, *member);
	} else if (text_ends(object->path, suffix) && shield_is_plain(object->path)) {
		words_add_once(words, object->path);
	} else {
		const char *copy = rewrite_scratch(
			rw, text_format("%zu-%s%s", rw->plan->files.count, path_name(object->path), suffix));

		PUSH(&rw->plan->files, (struct plan_file){ copy, object->data });
		words_extend(words, WORDS(copy));
	}
}

static struct words target_flags(struct rewrite *rw, struct objects objects, struct words *names)
{
	struct targets targets = { 0 };
	struct words flags = { 0 };
	bool lto = false;

	add_common_targets(&targets, objects, facts_toolkit(rw->facts));
	add_local_gpus(rw, &targets, objects);
	*names = machine_code_names(&targets);
	EACH(name, *names)
		words_extend(&flags, WORDS("-gencode",
					   text_format("arch=compute_%s,code=%s", text_after(*name, "sm_"), *name)));
	EACH(object, objects)
		lto |= (*object)->images.count == 1 && (*object)->images.at[0].kind == IMAGE_LTO;
	return words_concat(flags, lto ? WORDS("-dlto") : NO_WORDS);
}

static void plan_device_link(struct rewrite *rw, const struct link_scan *scan, struct objects objects,
			     struct words symbols)
{
	const struct toolkit *toolkit = facts_toolkit(rw->facts);
	const char *output = rewrite_scratch(rw, os_traits.windows ? "device-link.obj" : "device-link.o");
	const struct compiler *fitting = facts_compiler(rw->facts, scan->line.compiler);
	struct words names, words = words_concat(WORDS("-dlink", "-Wno-deprecated-gpu-targets", "-o", output),
						 target_flags(rw, objects, &names));

	if (!names.count)
		rewrite_refuse(rw, "the objects with relocatable device code have no target in common; compile them "
				   "all with the same -arch");
	if (rw->plan->refusal)
		return;
	if (!compiler_fits(fitting, toolkit))
		words_add(&words, "-allow-unsupported-compiler");
	words_extend(&words, tool_host_flags(TOOL_NVCC, os_traits.windows ? WORDS("/Zl") : WORDS("-fPIC")));
	EACH(input, scan->line.inputs)
		if (input->arg && input->path && !input->is_source &&
		    !link_is_cuda_library(rw->facts->profile, link_input_name(input)) &&
		    has_unlinked_code(facts_object(rw->facts, input->path), scan))
			add_nvlink_input(rw, &words, facts_object(rw->facts, input->path));
	PUSH(&rw->plan->before, (struct step){ command_of(TOOL_NVCC, toolkit->nvcc, words), shield_environment() });
	rewrite_expect_object(rw, output, symbols, WORDS("__cudaRegisterFatBinary"));
	/* First, where no -x is in force and every archive follows. Microsoft's tools would name the output after it.
	 */
	(scan->line.coff ? command_append : command_prepend)(rw->command, WORDS(output));
	rw->plan->changed_targets = true;
	rewrite_repaired(rw, "added a device link for %s", rewrite_list(names));
}

static void add_device_link(struct rewrite *rw)
{
	const struct link_scan *scan = rw->command->tool == TOOL_NVCC ? NULL : rewrite_link_scan(rw);
	struct words symbols = scan && !scan->line.leaves_open ? scan->missing : NO_WORDS;
	struct objects objects = { 0 };
	struct map missing = { 0 };

	EACH(symbol, symbols)
		if (text_starts(*symbol, LINKED_BINARY_PREFIX))
			map_add(&missing, *symbol);
	/* Only the nvlink of Windows reads COFF. */
	if (!missing.head || scan->line.coff != os_traits.windows || !facts_toolkit(rw->facts))
		return;
	EACH(object, scan->taken)
		if (awaits_device_link(*object, &missing) &&
		    !link_is_cuda_library(rw->facts->profile,
					  link_input_name(&(struct link_input){ .path = (*object)->path })))
			PUSH(&objects, *object);
	if (objects.count)
		plan_device_link(rw, scan, objects, map_keys(&missing));
}

const struct action device_target_actions[] = { { "keep-held-targets", keep_held_targets, PURPOSE_BUILD }, { 0 } };
const struct action device_link_actions[] = { { "add-device-link", add_device_link, PURPOSE_BUILD }, { 0 } };
