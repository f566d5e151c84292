#include "ui/base/assets.h"

#include <stdio.h>
#include <string.h>

AssetPath asset_path(const Assets *assets, const char *folder, const char *name,
                     const char *extension)
{
    AssetPath path;

    snprintf(path.text, sizeof path.text, "%s/%s/%s%s", assets->root, folder, name, extension);
    return path;
}

void asset_failed(Assets *assets, const char *path, const char *cause)
{
    size_t root = strlen(assets->root);
    const char *name = strncmp(path, assets->root, root) == 0 ? path + root + 1 : path;

    snprintf(assets->problem, sizeof assets->problem, "%.120s: %.190s", name, cause);
}
